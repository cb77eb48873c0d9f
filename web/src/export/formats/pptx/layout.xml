<p:sldLayout {namespaces} preserve="1" userDrawn="1">
<p:cSld name="Search Lab">{shapes}</p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sldLayout>
