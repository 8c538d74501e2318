id: ahmad-ibn-majid
name:
  ar: أحمد بن ماجد
  en: Ahmad ibn Majid
  translit: Aḥmad ibn Mājid
died: after 904
prominence: 3
regions:
  - oman
aliases:
  known-as:
    - ابن ماجد
  laqab:
    - شهاب الدين
ids:
  openiti: 0906IbnMajid
review:
  status: model-labelled
