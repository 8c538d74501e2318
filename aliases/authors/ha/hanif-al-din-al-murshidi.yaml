id: hanif-al-din-al-murshidi
name:
  ar: حنيف الدين المرشدي
  en: Hanif al-Din al-Murshidi
born: 1014
died: 1067
prominence: 1
school: hanafi
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - حنيف الدين بن عبد الرحمن بن عيسى بن مرشد
  nisba:
    - العمري
    - المكي
sources:
  - work: kahhala
    at: 4/87
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/339
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
