id: al-muttaqi-al-hindi
name:
  ar: المتقي الهندي
  en: al-Muttaqi al-Hindi
died: 975
prominence: 3
aliases:
  known-as:
    - علي المتقي
  full:
    - علي بن حسام الدين
  laqab:
    - علاء الدين
  nisba:
    - الهندي
    - البرهانفوري
    - المكي
ids:
  shamela: 418
  openiti: 0975MuttaqiHindi
  wikidata: Q12192249
review:
  status: model-labelled
