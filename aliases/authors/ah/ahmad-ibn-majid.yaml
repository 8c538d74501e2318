id: ahmad-ibn-majid
name:
  ar: أحمد بن ماجد
  en: Ahmad ibn Majid
  translit: Aḥmad ibn Mājid
died: after 904
prominence: 3
fields:
  - geographer
regions:
  - oman
aliases:
  known-as:
    - ابن ماجد
  full:
    - أحمد بن ماجد بن محمد
  laqab:
    - شهاب الدين
ids:
  openiti: 0906IbnMajid
  viaf: "99771492"
sources:
  - work: kahhala
    at: 2/55
    for:
      - name
      - aliases
    says:
      died: alive in 895
review:
  status: model-labelled
