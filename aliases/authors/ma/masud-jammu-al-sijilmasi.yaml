id: masud-jammu-al-sijilmasi
name:
  ar: مسعود جموع السجلماسي
  en: Mas'ud Jammu al-Sijilmasi
died: 1119
prominence: 1
school: maliki
fields:
  - reciter
regions:
  - morocco
aliases:
  full:
    - مسعود بن محمد
  kunya:
    - أبو الفضل
  nisba:
    - السجلماسي
    - الفاسي
sources:
  - work: kahhala
    at: 12/229
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/431
    for:
      - name
      - died
      - school
review:
  status: model-labelled
