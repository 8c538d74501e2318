id: al-muhibbi
name:
  ar: المحبي
  en: al-Muhibbi
died: 1111
prominence: 3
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
review:
  status: model-labelled
