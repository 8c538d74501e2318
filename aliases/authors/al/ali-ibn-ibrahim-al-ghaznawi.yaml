id: ali-ibn-ibrahim-al-ghaznawi
name:
  ar: عالي بن إبراهيم الغزنوي
  en: Ali ibn Ibrahim al-Ghaznawi
died: 582
prominence: 1
school: hanafi
fields:
  - exegete
  - jurist
regions:
  - syria
aliases:
  full:
    - عالي بن إبراهيم بن إسماعيل
  laqab:
    - ناصر الدين
  nisba:
    - الغزنوي
sources:
  - work: kahhala
    at: 5/52
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/435
    for:
      - name
      - died
      - school
review:
  status: model-labelled
