id: abd-al-aziz-al-thamini
name:
  ar: عبد العزيز الثميني
  en: Abd al-Aziz al-Thamini
died: 1223
prominence: 2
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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
