base.one: "Base: {count} {subjects}"
base.range: "Base: {low} to {high} {subjects}"
base.groups: "{base} in each group"
base.waves: "{base} in each wave"
base.groups_and_waves: "{base} in each group and wave"

slides.base: "Base: {base}"
slides.method: How these results were obtained
slides.one_scale: All panels have the same scale.
slides.chief_points: Only the chief points are named.
