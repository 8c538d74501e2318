id: al-nasai
name:
  ar: النسائي
  en: al-Nasa'i
died: 303
prominence: 5
aliases:
  full:
    - أحمد بن شعيب بن علي بن سنان
  kunya:
    - أبو عبد الرحمن
  nisba:
    - النسائي
    - الخراساني
ids:
  shamela: 49
  openiti: 0303Nasai
  wikidata: Q293535
review:
  status: model-labelled
