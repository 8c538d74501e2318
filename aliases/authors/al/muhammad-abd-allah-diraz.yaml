id: muhammad-abd-allah-diraz
name:
  ar: محمد عبد الله دراز
  en: Muhammad Abd Allah Diraz
  translit: Muḥammad ʻAbd Allāh Dirāz
born: 1312
died: 1377
prominence: 3
tradition: sunni
regions:
  - egypt
aliases:
  known-as:
    - عبد الله دراز
    - Muhammad Abdullah Draz
  full:
    - محمد بن عبد الله دراز
ids:
  shamela: 1119
  openiti: 1377MuhammadCabdAllahDarraz
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
