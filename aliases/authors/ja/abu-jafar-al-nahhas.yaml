id: abu-jafar-al-nahhas
name:
  ar: أبو جعفر النحاس
  en: Abu Ja'far al-Nahhas
  translit: Abū Jaʻfar al-Naḥḥās
died: 338
prominence: 3
fields:
  - grammarian
  - exegete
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
  - work: kahhala
    at: 2/82
    for:
      - name
      - died
  - work: hadiyya
    at: 1/61
    for:
      - name
      - died
  - work: zirikli
    at: النحاس
    for:
      - name
      - died
  - work: tdv
    at: nehhas
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
