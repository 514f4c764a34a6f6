def segment_findings(material):
    return iter(())
