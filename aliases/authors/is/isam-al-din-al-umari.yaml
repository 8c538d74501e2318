id: isam-al-din-al-umari
name:
  ar: عصام الدين العمري
  en: Isam al-Din al-Umari
born: 1134
died: 1193
prominence: 1
aliases:
  full:
    - عثمان بن علي بن مراد
ids:
  shamela: 2990
sources:
  - work: kahhala
    at: 6/264
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/659
    for:
      - name
      - born
    says:
      died: 1184
  - work: shamela
    for:
      - died
review:
  status: model-labelled
