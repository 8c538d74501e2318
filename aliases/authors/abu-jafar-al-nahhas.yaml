id: abu-jafar-al-nahhas
name:
  ar: أبو جعفر النحاس
  en: Abu Ja'far al-Nahhas
died: 338
prominence: 3
aliases:
  known-as:
    - النحاس
  full:
    - أحمد بن محمد بن إسماعيل بن يونس
  kunya:
    - أبو جعفر
  nisba:
    - النحاس
    - المرادي
    - المصري
ids:
  shamela: 132
  openiti: 0338AbuJacfarNahhas
  wikidata: Q6820372
review:
  status: model-labelled
