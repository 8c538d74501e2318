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
  tdv: muhibbi-muhammed-emin
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled
