id: abd-al-mughith-al-harbi
name:
  ar: عبد المغيث الحربي
  en: Abd al-Mughith al-Harbi
born: 500
died: 583
prominence: 2
school: hanbali
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - عبد المغيث بن زهير
  kunya:
    - أبو العز
  laqab:
    - ضياء الدين
  nisba:
    - الحربي
    - البغدادي
sources:
  - work: kahhala
    at: 6/178
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/623
    for:
      - name
      - died
      - school
review:
  status: model-labelled
