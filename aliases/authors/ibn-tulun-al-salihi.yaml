id: ibn-tulun-al-salihi
name:
  ar: ابن طولون الصالحي
  en: Ibn Tulun al-Salihi
died: 953
prominence: 3
aliases:
  known-as:
    - ابن طولون
  full:
    - محمد بن علي بن أحمد بن علي بن خمارويه بن طولون
  laqab:
    - شمس الدين
  nisba:
    - الدمشقي
    - الصالحي
    - الحنفي
ids:
  shamela: 468
  openiti: 0953IbnTulun
  wikidata: Q55875033
review:
  status: model-labelled
