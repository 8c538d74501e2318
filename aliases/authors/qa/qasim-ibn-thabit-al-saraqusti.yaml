id: qasim-ibn-thabit-al-saraqusti
name:
  ar: قاسم بن ثابت السرقسطي
  en: Qasim ibn Thabit al-Saraqusti
born: 255
died: 302
prominence: 2
regions:
  - andalus
aliases:
  full:
    - قاسم بن ثابت بن حزم
  kunya:
    - أبو محمد
  nisba:
    - السرقسطي
    - العوفي
ids:
  shamela: 1300
  openiti: 0302QasimCawfi
  tdv: kasim-b-sabit
sources:
  - work: kahhala
    at: 8/96
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/826
    for:
      - name
      - born
      - died
  - work: zirikli
    at: قاسم السرقسطي
    for:
      - name
      - born
      - died
  - work: tdv
    at: kasim-b-sabit
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
