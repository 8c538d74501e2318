id: abd-al-aziz-al-thamini
name:
  ar: عبد العزيز الثميني
  en: Abd al-Aziz al-Thamini
born: 1133
died: 1223
prominence: 2
school: ibadi
aliases:
  known-as:
    - الثميني
  full:
    - عبد العزيز بن إبراهيم
  laqab:
    - ضياء الدين
  nisba:
    - الثميني
    - اليسجني
    - المصعبي
    - الإباضي
ids:
  tdv: abdulaziz-es-semini
sources:
  - work: kahhala
    at: 5/239
    for:
      - name
      - born
      - died
  - work: tdv
    at: abdulaziz-es-semini
    for:
      - name
      - died
review:
  status: model-labelled
