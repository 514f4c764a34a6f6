# The words by which `init` puts answers in order and knows an opt-out.
# Patterns are regular expressions. Each must fit a whole answer, in lower case and without accents.
# A list of patterns stands for any of them, except in a ladder, whose steps run from low to high.

neutral: >-
  neutr(al|e|o|aal)|undecided|indifferente?|neither.*|.* nor .*|ni .* ni .*|nem .* nem .*|ne .* ne .*|weder.*|teils.*|mixed|average|so[- ]so|ok(ay)?|no change|(about )?the same( as)?|indeciso|netral|unentschieden

# A word and its opposite. Degrees such as "very" and "somewhat" make a scale of them, as they do of any word and its "un".
opposites:
  english:
    - [agree, disagree]
    - [easy, difficult|hard]
    - [useful, useless]
    - [positive(ly)?, negative(ly)?]
    - [support|favou?r, oppose]
    - [good|well, bad(ly)?|poor(ly)?]
    - ["true", "false"]
    - [high, low]
    - [fast, slow]
    - [clean, dirty]
    - [like, dislike]
    - [approve, disapprove]
    - [safe, dangerous]
    - [strong, weak]
    - [optimistic, pessimistic]
    - [liberal, conservative]
    - [important, unimportant]
  french:
    - ["d'accord", en desaccord]
    - [satisfait, (insatisfait|mecontent)]
    - [probable, improbable]
    - [important, sans importance]
    - [facile, difficile]
    - [utile, inutile]
    - [favorable, defavorable]
    - [interesse, desinteresse]
    - [satisfaisant, insatisfaisant]
  others:
    - ["(de acuerdo|concordo|d'accordo|(mee )?eens|setuju)", "(en desacuerdo|desacuerdo|discordo|in disaccordo|(mee )?oneens|tidak setuju)"]
    - ["(satisfech[oa]|satisfeit[oa]|soddisfatt[oa]|zufrieden|tevreden)", "(in|un|on)(satisfech[oa]|satisfeit[oa]|soddisfatt[oa]|zufrieden|tevreden)"]
    - [(importante|wichtig|belangrijk), (unwichtig|onbelangrijk)]
    - [(haufig|oft), selten]
    - ["(alt[oa]|hoch)", "(baj[oa]|baix[oa]|bass[oa]|niedrig)"]
    - [facil, dificil]

ladders:
  - - (stimme|trifft) (gar|uberhaupt) nicht zu
    - (stimme|trifft) nicht zu
    - (stimme|trifft) eher nicht zu
    - (stimme|trifft) teilweise zu|.*weder.*|teils.*|neutral|unentschieden
    - (stimme|trifft) eher zu
    - (stimme|trifft) zu
    - (stimme|trifft) (voll|vollig|vollstandig|voll und ganz) zu
  - - never|none of the time|not at all
    - almost never|very rarely|hardly ever
    - rarely|seldom|a little of the time|infrequently|not often
    - occasionally|once in a while
    - sometimes|some of the time
    - about half (of )?the time|a good bit of the time
    - (fairly|quite) often
    - often|regularly
    - frequently
    - usually|mostly
    - very (often|frequently)
    - most of the time|almost always
    - always|all (of )?the time
  - [not at all, several days, more than half( of)? the days, nearly every ?day]
  - - terrible|awful|very (poor|bad)
    - poor|bad
    - below average|needs improvement
    - (only )?fair|average|neutral|ok(ay)?|satisfactory|acceptable|adequate
    - above average|fairly good
    - good
    - very good|great
    - excellent
    - outstanding
  - - not at all|none( at all)?|nothing( at all)?
    - hardly any|(very|not|not too) (little|much)|not (very|really)
    - (only )?a little( bit)?|slightly|little|a bit
    - somewhat|(only )?some
    - moderately|a (moderate|fair) (amount|bit)|fairly
    - quite( a (bit|lot))?|much|considerably|mostly
    - a lot|very( much)?|significantly
    - a great deal|extremely|completely|extensive(ly)?
  - - none|no
    - very (low|small|mild|little)|minimal|negligible
    - low|small|mild|minor|slight
    - medium|mid(dle)?|moderate|average
    - high|large|severe|major|significant
    - very (high|large|severe)|extreme|critical
  - ["definitely not?", "no", "probably not?", might or might not|maybe|possibly, probably( yes)?, "yes", definitely( yes)?]
  - ["no|non|nein|nao", "maybe|perhaps|some(times)?|a little|partly|partially|somewhat|peut.etre|parfois|vielleicht|teilweise|tal ?vez|a veces", "yes|oui|ja|si|sim"]
  - [(far|much) too (little|few|low|short|slow|easy), too (little|few|low|short|slow|easy), (about|just) right, too (much|many|high|long|fast|hard|difficult), (far|much) too (much|many|high|long|fast|hard|difficult)]
  - - (much|a lot|significantly|greatly) (worse|less|lower|decreased)( likely| than)?
    - (worse|less|lower|decreased|declined|worsened)( likely| than)?
    - (somewhat|slightly|a little) (worse|less|lower|decreased)( likely| than)?
    - neither.*|no change|unchanged|(stayed |remained )?(about )?(the )?same( as)?|neutral
    - (somewhat|slightly|a little) (better|more|higher|increased|improved)( likely| than)?
    - (better|more|higher|increased|improved)( likely| than)?
    - (much|a lot|significantly|greatly) (better|more|higher|increased|improved)( likely| than)?
  - [minutes, hours, days, weeks, months, years]
  - [none|no experience, novice, beginner|basic, intermediate, proficient, advanced, expert]
  - [freshman|(first|1st).year( student)?, sophomore|(second|2nd).year( student)?, junior|(third|3rd).year( student)?, senior|(fourth|4th).year( student)?, (fifth|5th).year( student)?, (post)?graduate( student)?]
  - - none|no (formal )?(education|schooling).*
    - (primary|elementary).*
    - (less than|some|did not complete) (a )?high school.*
    - (high school|secondary).*
    - (trade|vocational|technical).*
    - some (college|university).*
    - associate.*
    - (bachelor|undergraduate).*
    - (master|post ?graduate|graduate).*
    - professional.*
    - (doctor|ph\.?d).*
  - - jamais|nunca|nie(mals)?|mai|nooit
    - presque jamais|tres rarement|casi nunca|quase nunca|sehr selten
    - rarement|raramente|rara vez|pocas veces|selten|zelden
    - parfois|de temps en temps|occasionnellement|ocasionalmente|(a|algunas) veces|as vezes|manchmal|gelegentlich|a volte|soms
    - assez souvent
    - souvent|regulierement|a menudo|fre[cq]uentemente|con frecuencia|muchas veces|oft|haufig|spesso|vaak
    - tres souvent|sehr (oft|haufig)|muy fre[cq]uentemente
    - presque toujours|casi siempre|quase sempre
    - toujours|tous les jours|si?empre|immer|altijd
  - - tres (mauvaise?|mal)|muy mal[oa]|sehr schlecht|pessim[oa]
    - mauvaise?|mal[oa]?|mediocre|schlecht|ruim
    - moyen(ne)?|passable|regular|mittel
    - assez (bon(ne)?|bien)
    - bon(ne)?|bien|buen[oa]|gut|bom|boa
    - tres (bon(ne)?|bien)|muy buen[oa]|sehr gut|muito bo[ma]
    - excell?ente?|otim[oa]
  - - (non, )?pas du tout|nada
    - (tres )?peu|(non, )?plutot (non|pas)|(muy )?poco|pouco
    - un peu|algo
    - moyennement|regular|mas o menos
    - assez|plutot oui|oui, plutot|bastante
    - beaucoup|mucho|muito
    - enormement|(oui, )?tout a fait|muchisimo
  - [tres faible, faible, moyen(ne)?, elevee?|forte?, tres (elevee?|forte?)]

# For answers that share a word, as in "Low priority" and "Top priority". These may stand anywhere in an answer.
# The empty step is for the answer that has none of them.
degrees:
  - (not|no|never|none|\w+n't|cannot)( at all)?
  - not (very|so|too|really|much)|very (little|low|small|few)|hardly|barely|minimal(ly)?|rarely
  - a little|a bit|slight(ly)?|little|low|small|minor|few|limited|partial(ly)?|partly
  - somewhat|some|sometimes|occasionally
  - moderate(ly)?|medium|fairly|average
  - ""
  - mostly|most|quite|high(ly)?|large(ly)?|major|much|often|significant(ly)?|great
  - very( (high|large|much|great|often))?|a lot|strong(ly)?
  - extreme(ly)?|complete(ly)?|full(y)?|total(ly)?|top|always|all|every|entirely

# A frequency made of these words alone is worked out as so many times a year.
frequencies:
  # These come before any that has a number.
  vague:
    - never|not at all|jamais|nunca|nie
    - almost never
    - (only |tried (it )?)?once( or twice)?
    - rarely|seldom|less often|rarement|moins souvent
    - occasionally|sometimes|a few times
  # How many there are in a year.
  periods:
    day|daily|jour|quotidien\w*|dia|diari\w*|tag|taglich: 365
    week|weekly|semaine|hebdo\w*|semana\w*|woche|wochentlich: 52
    fortnight(ly)?|bi-?weekly: 26
    month|monthly|mois|mensuel\w*|mes|meses|mensual\w*|monate?|monatlich: 12
    quarter|quarterly|term|season|trimestre: 4
    semester|semestre: 2
    year|yearly|annually|an|annee|ano|jahr|jahrlich: 1
  counts:
    once|one|une|una|einmal: 1
    twice|two|couple|other|deux|dos: 2
    few|quelque|alguna: 2.6
    three|trois|tres: 3
    several|multiple|many|plusieur|varia|mehrmal: 3.2
    four: 4
    five: 5
    six: 6
  times: time|once|twice|fois|vez|veces|vezes|mal|einmal|mehrmal
  every: every|each|tou|toute|cada|alle
  below: less|fewer|almost|nearly|most|moins|presque|menos|casi|seltener|fast|<
  above: more|plus|mas|least|[+>]
  idle: a|an|per|to|or|than|of|about|around|at|in|the|from|often|on|average|par|de|d|le|au|ou|al|la|por|o|pro|im|als

opt_outs:
  - (i )?(don'?t|do not|can'?t|cannot) (know|recall|remember|say|choose|judge|tell)|dk|no idea|don t know
  - (i'm |i am )?(not sure|unsure)|no (opinion|answer|response)|did not (answer|respond)|refus(ed|al)?|declined?( to \w+)?
  - (i'd |i would |i )?(prefer|rather|choose) not( to)? (\w+)|(i )?prefer to keep .*
  - (i )?(don'?t|do not) (want|wish) to (say|answer|disclose)|unable to (rate|judge|assess|answer)
  - n/?a|n\.a\.?|not applicable|does(n't| not) apply( to me)?
  - (je )?ne (sais|sait) pas|nsp|ne se prononce pas|sans (opinion|avis|objet|reponse)|non concernee?
  - (je )?(ne (souhaite|veux|prefere) pas|prefere ne pas) (le |me )?\w+
  - (ich )?weiss (es )?nicht|keine (angabe|antwort)|mochte ich nicht \w+|kann ich nicht \w+
  - no (lo )?(se|sabe|recuerdo|contesta|responde|aplica)|ns ?/ ?nc|no estoy segur[oa]|prefiero no \w+
  - nao (sei|sabe|se aplica)|prefiro nao \w+|non so|weet (ik )?niet
# What may follow an opt-out, as in "Not sure/Don't care".
second_opt_outs: ["(don'?t|do not|no) .*|maybe|undecided|neutral"]

not_asked:
  - inap(plicable|\b.*)|iap|not (asked|shown|in universe)|(legitimate |valid )?skip(ped)?( on web)?|(system )?missing

# Beside a rating, these are opt-outs. Beside amounts or frequencies, they are the lowest answer.
non_use:
  - (i |we |i'm |i am |i've )?(do not|don'?t|did not|didn'?t|have not|haven'?t|never|not) (yet )?(use|used|tried|try|have|heard|attend|take|participate|need|familiar|aware|come|go|work|commute|know|run|see|seen|read)\b.*
  - .*\bbut (never|not|haven't) used\b.*|no (experience|basis).*|(je )?n'(ai|utilise) (pas|jamais).*|(no|nao) (lo )?(uso|utilizo|conozco).*|(nutze|kenne) ich nicht

# What a battery measures, by the word in its highest answer.
topics:
  agree|acuerdo|accord|concordo: Agreement
  satisfied|satisfaite?|satisfech[oa]: Satisfaction
  important: Importance
  useful: Usefulness
  helpful: Helpfulness
  confident|confidence: Confidence
  trust: Trust
  likely: Likelihood
  familiar: Familiarity
  comfortable: Comfort
  interested: Interest
  concerned|worried: Concern
  effective: Effectiveness
  easy: Ease
  priority: Priority
  support: Support
  relevant: Relevance
