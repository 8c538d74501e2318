id: muhammad-abd-allah-diraz
name:
  ar: محمد عبد الله دراز
  en: Muhammad Abd Allah Diraz
  translit: Muḥammad ʻAbd Allāh Dirāz
born: 1312
died: 1377
prominence: 3
tradition: sunni
fields:
  - exegete
regions:
  - egypt
aliases:
  known-as:
    - Muhammad Abdullah Draz
  full:
    - محمد بن عبد الله دراز
ids:
  shamela: 1119
  openiti: 1377MuhammadCabdAllahDarraz
  tdv: muhammed-abdullah-diraz
sources:
  - work: kahhala
    at: 10/212
    for:
      - name
      - died
  - work: tdv
    at: muhammed-abdullah-diraz
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
