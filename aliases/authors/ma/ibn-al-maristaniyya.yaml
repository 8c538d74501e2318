id: ibn-al-maristaniyya
name:
  ar: ابن المارستانية
  en: Ibn al-Maristaniyya
  translit: Ibn al-Māristānīyah
born: 541
died: 599
prominence: 2
school: hanbali
fields:
  - historian
regions:
  - iraq
aliases:
  full:
    - عبيد الله بن علي بن نصر
  kunya:
    - أبو بكر
  nisba:
    - البغدادي
ids:
  tdv: ibnul-maristaniyye
sources:
  - work: kahhala
    at: 6/241
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/649
    for:
      - name
      - died
  - work: tdv
    at: ibnul-maristaniyye
    for:
      - name
      - born
      - died
review:
  status: model-labelled
