id: qasim-amin
name:
  ar: قاسم أمين
  en: Qasim Amin
  translit: Qāsim Amīn
born: 1282
died: 1326
prominence: 4
fields:
  - thinker
regions:
  - egypt
aliases:
  full:
    - قاسم بن محمد أمين
sources:
  - work: kahhala
    at: 8/114
    for:
      - name
      - aliases
      - born
      - died
review:
  status: model-labelled
