id: al-mizzi
name:
  ar: المزي
  en: al-Mizzi
died: 742
prominence: 4
aliases:
  full:
    - يوسف بن عبد الرحمن بن يوسف
  kunya:
    - أبو الحجاج
  laqab:
    - جمال الدين
  nisba:
    - المزي
    - القضاعي
    - الكلبي
    - الدمشقي
    - الشافعي
ids:
  shamela: 328
  openiti: 0742Mizzi
  wikidata: Q3607449
review:
  status: model-labelled
