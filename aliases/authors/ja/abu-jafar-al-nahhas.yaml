id: abu-jafar-al-nahhas
name:
  ar: أبو جعفر النحاس
  en: Abu Ja'far al-Nahhas
  translit: Abū Jaʻfar al-Naḥḥās
died: 338
prominence: 3
regions:
  - egypt
teachers:
  - al-zajjaj
  - al-nasai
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
  tdv: nehhas
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
