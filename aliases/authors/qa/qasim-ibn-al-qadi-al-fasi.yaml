id: qasim-ibn-al-qadi-al-fasi
name:
  ar: قاسم ابن القاضي الفاسي
  en: Qasim Ibn al-Qadi al-Fasi
born: 960
died: 1022
prominence: 1
school: maliki
fields:
  - grammarian
regions:
  - morocco
aliases:
  full:
    - قاسم بن محمد بن محمد بن قاسم
  nisba:
    - الفاسي
sources:
  - work: kahhala
    at: 8/123
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/833
    for:
      - name
      - died
      - school
review:
  status: model-labelled
