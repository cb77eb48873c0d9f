<p:pic>
<p:nvPicPr>{identity}<p:cNvPicPr><a:picLocks noChangeAspect="1"/></p:cNvPicPr><p:nvPr/></p:nvPicPr>
<p:blipFill><a:blip r:embed="rId{link}"/><a:stretch><a:fillRect/></a:stretch></p:blipFill>
{place}
</p:pic>
