id: al-maqrizi
name:
  ar: المقريزي
  en: al-Maqrizi
died: 845
prominence: 4
aliases:
  full:
    - أحمد بن علي بن عبد القادر
  kunya:
    - أبو العباس
  laqab:
    - تقي الدين
  nisba:
    - المقريزي
    - العبيدي
ids:
  shamela: 693
  openiti: 0845Maqrizi
  wikidata: Q293604
review:
  status: model-labelled
