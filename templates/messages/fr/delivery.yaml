base.one: "Base\u00a0: {count} {subjects}"
base.range: "Base\u00a0: de {low} à {high} {subjects}"
base.groups: "{base} par groupe"
base.waves: "{base} par vague"
base.groups_and_waves: "{base} par groupe et par vague"

slides.base: "Base\u00a0: {base}"
slides.method: Comment ces résultats ont été obtenus
slides.one_scale: Tous les graphiques ont la même échelle.
slides.chief_points: Seuls les principaux points sont nommés.
