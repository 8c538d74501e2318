id: muhibb-al-din-ibn-al-najjar
name:
  ar: محب الدين ابن النجار
  en: Muhibb al-Din Ibn al-Najjar
born: 578
died: 643
prominence: 2
aliases:
  known-as:
    - ابن النجار
  full:
    - محمد بن محمود بن الحسن
  kunya:
    - أبو عبد الله
  laqab:
    - محب الدين
  nisba:
    - البغدادي
ids:
  shamela: 706
  openiti: 0643IbnNajjar
  viaf: "69362906"
  tdv: ibnun-neccar-el-bagdadi
sources:
  - work: kahhala
    at: 11/317
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/122
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibnun-neccar-el-bagdadi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
