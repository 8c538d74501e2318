id: abd-allah-murvarid
name:
  ar: عبد الله مرواريد
  en: Abd Allah Murvarid
  translit: ʻAbd Allāh Murvārīd
died: 922
prominence: 2
fields:
  - poet
regions:
  - khurasan
aliases:
  full:
    - عبد الله بن محمد
  laqab:
    - شهاب الدين
  nisba:
    - الكرماني
    - البياني
sources:
  - work: hadiyya
    at: 1/471
    for:
      - name
    says:
      died: 926
  - work: fihrist
    at: person_284869794
    for:
      - name
review:
  status: model-labelled
