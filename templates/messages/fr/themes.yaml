# Thèmes, scores et segments.

theme.made: "{items}"
theme.made.more: "{items}, etc."
theme.opposite: "L’inverse de {item}"

segment.high: "{variable} : niveau élevé"
segment.low: "{variable} : niveau bas"
segment.milder: "{trait}, en moins marqué"
segment.middle: Profil moyen
segment.withheld: Segment non publié
segment.another: "{name} ({rank})"
