id: al-muhibbi
name:
  ar: المحبي
  en: al-Muhibbi
  translit: al-Muḥibbī
born: 1061
died: 1111
prominence: 3
school: hanafi
tradition: sunni
fields:
  - historian
regions:
  - syria
teachers:
  - ibn-al-imad-al-hanbali
  - abd-al-ghani-al-nabulusi
  - al-haskafi
aliases:
  full:
    - محمد أمين بن فضل الله بن محب الدين
  nisba:
    - المحبي
    - الحموي
    - الدمشقي
    - الحنفي
ids:
  shamela: 682
  openiti: 1111MuhammadAminMuhibbi
  wikidata: Q12240239
  viaf: "61884569"
  tdv: muhibbi-muhammed-emin
sources:
  - work: kahhala
    at: 9/78
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/307
    for:
      - name
      - died
      - school
    says:
      born: 1060
  - work: tdv
    at: muhibbi-muhammed-emin
    for:
      - name
      - born
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
