id: ahmad-al-asadi-al-makki
name:
  ar: أحمد الأسدي المكي
  en: Ahmad al-Asadi al-Makki
born: 1035
died: 1066
prominence: 1
school: shafii
fields:
  - litterateur
regions:
  - hijaz
aliases:
  full:
    - أحمد بن محمد
  nisba:
    - الأسدي
    - المكي
sources:
  - work: kahhala
    at: 2/81
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/160
    for:
      - name
      - born
      - died
review:
  status: model-labelled
