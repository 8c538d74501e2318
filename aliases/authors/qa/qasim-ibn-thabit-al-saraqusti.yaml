id: qasim-ibn-thabit-al-saraqusti
name:
  ar: قاسم بن ثابت السرقسطي
  en: Qasim ibn Thabit al-Saraqusti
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
