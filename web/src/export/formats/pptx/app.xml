<Properties xmlns="http://schemas.openxmlformats.org/officeDocument/2006/extended-properties">
<Application>Search Lab</Application>
<Slides>{count}</Slides>
</Properties>
