id: ibn-wahb
name:
  ar: ابن وهب
  en: Ibn Wahb
died: 197
prominence: 3
aliases:
  full:
    - عبد الله بن وهب بن مسلم
  kunya:
    - أبو محمد
  nisba:
    - المصري
    - القرشي
    - الفهري
    - المالكي
ids:
  shamela: 295
  openiti: 0197IbnWahbQurashi
  wikidata: Q3147461
review:
  status: model-labelled
