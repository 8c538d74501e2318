id: muhibb-al-din-ibn-al-najjar
name:
  ar: محب الدين ابن النجار
  en: Muhibb al-Din Ibn al-Najjar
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
