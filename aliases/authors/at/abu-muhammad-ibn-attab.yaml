id: abu-muhammad-ibn-attab
name:
  ar: أبو محمد ابن عتاب
  en: Abu Muhammad Ibn Attab
  translit: Abū Muḥammad Ibn ʻAttāb
born: 433
died: 520
prominence: 2
school: maliki
fields:
  - traditionist
  - jurist
regions:
  - andalus
aliases:
  full:
    - عبد الرحمن بن محمد بن عتاب
  nisba:
    - القرطبي
sources:
  - work: kahhala
    at: 5/184
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/518
    for:
      - name
      - born
      - died
review:
  status: model-labelled
