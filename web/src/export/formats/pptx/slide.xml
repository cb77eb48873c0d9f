<p:sld {namespaces}>
<p:cSld>{shapes}</p:cSld>
<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr>
</p:sld>
