id: abd-al-wahid-ibn-muhammad-al-maghribi
name:
  ar: عبد الواحد بن محمد المغربي
  en: Abd al-Wahid ibn Muhammad al-Maghribi
died: 944
prominence: 1
school: maliki
fields:
  - physician
regions:
  - syria
aliases:
  full:
    - عبد الواحد بن محمد
  nisba:
    - المغربي
sources:
  - work: kahhala
    at: 6/213
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 1/636
    for:
      - name
      - died
      - school
review:
  status: model-labelled
