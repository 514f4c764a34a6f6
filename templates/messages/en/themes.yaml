# Themes, scales and segments.

theme.made: "{items}"
theme.made.more: "{items}, etc."
theme.opposite: "The opposite of {item}"

segment.high: "High on {variable}"
segment.low: "Low on {variable}"
segment.milder: "{trait}, less so"
segment.middle: Middle of the road
segment.withheld: Withheld segment
segment.another: "{name} ({rank})"
