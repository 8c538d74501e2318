id: aisha-al-bauniyya
name:
  ar: عائشة الباعونية
  en: Aisha al-Ba'uniyya
  translit: ʻĀʼishah al-Bāʻūnīyah
died: 922 or 923
prominence: 3
fields:
  - sufi
  - poet
regions:
  - syria
aliases:
  full:
    - عائشة بنت يوسف بن أحمد
ids:
  tdv: bauniyye
sources:
  - work: kahhala
    at: 5/57
    for:
      - name
    says:
      died: 922
  - work: hadiyya
    at: 1/436
    for:
      - name
    says:
      died: 922
  - work: tdv
    at: bauniyye
    says:
      died: 922
review:
  status: model-labelled
