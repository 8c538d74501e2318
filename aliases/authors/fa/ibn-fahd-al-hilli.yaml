id: ibn-fahd-al-hilli
name:
  ar: ابن فهد الحلي
  en: Ibn Fahd al-Hilli
died: 841
prominence: 2
school: jafari
tradition: twelver
regions:
  - iraq
aliases:
  full:
    - أحمد بن محمد بن فهد
ids:
  openiti: 0841JamalDinIbnFahdHilli
  tdv: ibn-fehd-cemaleddin
sources:
  - work: kahhala
    at: 2/144
    for:
      - name
      - died
  - work: hadiyya
    at: 1/125
    for:
      - name
      - died
  - work: tdv
    at: ibn-fehd-cemaleddin
    for:
      - died
review:
  status: model-labelled
