id: ibn-battal
name:
  ar: ابن بطال
  en: Ibn Battal
died: 449
prominence: 3
aliases:
  full:
    - علي بن خلف بن عبد الملك
  kunya:
    - أبو الحسن
  nisba:
    - القرطبي
    - البكري
    - المالكي
ids:
  shamela: 422
  openiti: 0449IbnBattalQurtubi
  wikidata: Q22684461
review:
  status: model-labelled
