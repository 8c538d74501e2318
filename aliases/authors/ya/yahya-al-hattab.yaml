id: yahya-al-hattab
name:
  ar: يحيى الحطاب
  en: Yahya al-Hattab
born: 902
died: 995
prominence: 2
school: maliki
fields:
  - jurist
  - astronomer
regions:
  - hijaz
aliases:
  full:
    - يحيى بن محمد بن محمد بن عبد الرحمن
  nisba:
    - الرعيني
    - المكي
sources:
  - work: kahhala
    at: 13/226
    for:
      - name
      - born
      - died
      - school
  - work: fihrist
    at: person_90039607
    for:
      - name
review:
  status: model-labelled
