id: al-nawawi
name:
  ar: النووي
  en: al-Nawawi
died: 676
prominence: 5
aliases:
  known-as:
    - النواوي
  full:
    - يحيى بن شرف بن مري
  kunya:
    - أبو زكريا
  laqab:
    - محيي الدين
  nisba:
    - النووي
    - الحزامي
    - الحوراني
    - الدمشقي
    - الشافعي
ids:
  shamela: 44
  openiti: 0676Nawawi
  wikidata: Q293571
review:
  status: model-labelled
