id: ibn-qays-al-ruqayyat
name:
  ar: ابن قيس الرقيات
  en: Ibn Qays al-Ruqayyat
died: about 75
prominence: 2
fields:
  - poet
regions:
  - hijaz
aliases:
  known-as:
    - عبيد الله بن قيس الرقيات
  full:
    - عبيد الله بن قيس بن شريح
ids:
  tdv: ibn-kays-er-rukayyat
sources:
  - work: tdv
    at: ibn-kays-er-rukayyat
    for:
      - name
review:
  status: model-labelled
