# How the exports of each survey tool are recognised, and what in them is not an answer.
# Patterns are regular expressions. Each must fit a whole header or label, in lower case and without accents.
#
#   marks            headers that show the tool; `needs` different ones must be there
#   columns          the tool's own columns, beside its marks
#   follows          every column from the first that fits this is the tool's own
#   family           so is every column that starts like one that fits this, up to its last underscore
#   question_row     the questions may stand in a second row: it has words in these columns, where responses have digits
#   blanks           what the tool writes in place of an empty cell
#   status           the column that gives a response's type, and the types that are no respondents
#   option           the header of one option that holds 1 or 0, or True or False; its first group is the question
#   named_options    a ticked option repeats its header, and nothing names its question
#   worded_ticks     the options of a multiple choice are headed `Question [Option]`, and hold Yes or No
#   joins_codes      the codes of several ticks are joined by commas

- name: Qualtrics
  needs: 2
  marks:
    - recorded ?date|response ?id|response ?set|progress|finished
    - duration[ ._(]*in[ ._]seconds[._)]*|distribution ?channel|user ?language|external ?(data ?)?reference
  columns:
    - (start|end) ?date|status|response type|ip ?address|name|email ?address|recipient ?(last ?name|first ?name|email)
    - location ?(latitude|longitude|accuracy)|q_(url|totalduration|language|chl|dl|recipient\w*|terminateflag)
    - q_(recaptcha|relevantid|ballotbox|duplicate|datapolicy|straightlining|unanswered|ambiguous|privatebrowser|qualityscore)\w*
    - .*[ _.](first[ _.]?click|last[ _.]?click|page[ _.]?submit|click[ _.]?count)|timing ?-.*
    - q\w*_(browser|operating[ _.]?system|user[ _.]?agent)|browser meta info ?-.*
    - .*_do(_(\d+|q.*|fl_\d+))?|fl_\d+_do_.*|do-(q|bl|br)-.*|.*display order.*
    - .*_text|.*_nps_group|.* - (parent topics|topics|sentiment( score| polarity)?|topic sentiment (label|score))
    - prolific_?pid|study_id|session_id|worker_?id|assignment_?id|hit_?id|mturk ?code|random ?id
  family: .+_operating[ _.]?system
  question_row: (start|end|recorded) ?date|response ?id|progress|duration.*
  blanks: ["-99"]
  status:
    column: status|response type
    # The codes add up: 1 is a preview, 2 a test and 8 spam.
    leaves_out: 1|2|8|9|12|17|40|.*(preview|test|spam|vorschau|apercu|previsualisation|vista previa|prueba|anteprima).*
  joins_codes: true

- name: SurveyMonkey
  needs: 2
  marks: ["respondent[ _]?id|collector[ _]?id|custom[ _]data([ _]\\d+)?"]
  columns:
    - (start|end) ?date|date_(created|modified)|ip[ _]?address|email[ _]?address|(first|last)[ _]?name

- name: SoSci Survey
  needs: 3
  marks: ["questnnr|lastdata|lastpage|maxpage|time_sum|q_viewer|time_rsi|deg_time"]
  columns: ['case|serial|ref|mode|language|started|mailsent|finished|status|missing|missrel|time\d{3}']
  question_row: case|started|lastdata
  blanks: ["-9"]

- name: LimeSurvey
  needs: 2
  marks:
    - (submitdate|lastpage|startlanguage|seed|datestamp|interviewtime)(\. .*)?
    - date submitted|last page|start language|date last action
    - date de soumission|derniere page|langue de depart|tete de serie|date de la derniere action
    - datum abgeschickt|letzte seite|start-sprache|zufalls(geberstartwert|startwert)|datum letzte aktivitat
    - fecha de envio|ultima pagina|lenguaje inicial|semilla|fecha de la ultima accion
    - data de envio|idioma inicial|semente|data da ultima acao|data invio|lingua iniziale|seme|data dell.ultima azione
  columns:
    - (id|token|startdate|ipaddr|refurl)(\. .*)?|response id|access code|date started|ip address|referrer url
    - id de la reponse|date de lancement|url referente|antwort id|datum gestartet|weiterleitungs-url
    - id de respuesta|fecha de inicio|id da resposta|data de inicio|id risposta|data di inizio
    - .*\[\w*(comment(aire)?|kommentar|comentario)\]|\{[^{}]*\}
  follows: interviewtime(\. .*)?|(total time|temps total|gesamtzeit|tiempo total|tempo totale?)[ :]*
  blanks: [N/A]
  worded_ticks: true

- name: KoboToolbox
  needs: 2
  marks: ["_(id|uuid|submission_time|validation_status|submitted_by|index|_version__)|meta/(instanceid|rootuuid)"]
  columns:
    - start|end|today|username|deviceid|subscriberid|simserial|phonenumber|imei|audit|instanceid|start-geopoint
    # A question whose label starts with its number also gets an underscore, as in _1_Are_you_safe.
    - _\D.*|.*_(latitude|longitude|altitude|precision)|meta/.*|formhub/.*|.*_url
  blanks: [n/a]
  option: (.+)/[^/]+

- name: ODK
  needs: 2
  marks: ["submissiondate|submitter(id|name)|attachments(present|expected)|reviewstate|formdef_version|meta[-:]instanceid"]
  columns:
    - key|parent_key|start(time)?|end(time)?|today|username|deviceid|subscriberid|simid|devicephonenum|duration|caseid
    - status|edits|formversion|instance(id|name)|meta[-:].*|.*-(latitude|longitude|altitude|accuracy)
  option: (.+)/[^/]+

- name: REDCap
  needs: 1
  marks:
    - redcap_(event_name|repeat_instrument|repeat_instance|data_access_group|survey_identifier)
    - record_id|survey timestamp|complete\?
  columns: ['record id|\w+_(complete|timestamp)|event name|repeat (instrument|instance)|survey identifier|data access group']
  option: (\w+?)___\w+

- name: Typeform
  needs: 2
  marks: ['(start|stage|submit) date \(utc\)|network id']
  columns: ['#|response type|tags|ending|token|score|winning_outcome_id|utm_\w+']
  named_options: true

- name: Alchemer
  needs: 2
  marks: ["time started|date submitted|legacy comments|sessionid|referer|contact id"]
  columns: ["response id|status|comments|language|user agent|tags|ip address|longitude|latitude|postal"]

- name: Tally or Jotform
  needs: 2
  marks: ["submission id|submitted at|submission date|submission ip|respondent id|last update date"]

- name: Microsoft Forms
  needs: 2
  marks:
    - start time|completion time|last modified time|heure de (debut|fin|la derniere modification)
    - startzeit|fertigstellungszeit|zeitpunkt der letzten anderung|hora de (inicio|finalizacion|conclusao)
    - ora di (inizio|completamento)|begintijd|tijd van voltooien
  columns:
    - id|e-?mail|name|language|adresse de messagerie|nom|langue|correo electronico|nombre|nome|posta elettronica|naam
    - total points|quiz feedback|(points|feedback) - .*|grade posted time|hora de la ultima modificacion

- name: Google Forms
  needs: 1
  marks:
    - timestamp|horodateur|zeitstempel|marca temporal|carimbo de data/hora|informazioni cronologiche|tijdstempel
    - sygnatura czasowa|zaman damgası|cap waktu|отметка времени|タイムスタンプ|时间戳记|타임스탬프
    - tidsstampel|tidsstempel|tidsmerke|aikaleima|casova znacka|idobelyeg|marcaj de timp|dau thoi gian|時間戳記
  columns: ['email address|username|adresse e-mail|.* \[(score|feedback)\]']

# Columns that are no questions even where the others of their tool were deleted. It comes last, and fits any file.
- name: ""
  needs: 0
  marks:
    - respondent ?id|collector ?id|response ?id|ip ?address|custom data( \d+)?|recipient(lastname|firstname|email)
    - externalreference|location(latitude|longitude)|distributionchannel|userlanguage|duration \(in seconds\)
    - q_recaptchascore|last ?page|start ?language|submitdate|ipaddr|deviceid|email address|(first|last) ?name
    - _(id|uuid|submission_time|validation_status|notes|status|submitted_by|tags|index|_version__)
