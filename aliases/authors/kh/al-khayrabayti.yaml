id: al-khayrabayti
name:
  ar: الخيربيتي
  en: al-Khayrabayti
died: 843
prominence: 1
aliases:
  full:
    - محمود بن إسماعيل بن إبراهيم بن ميكائيل
ids:
  shamela: 1742
  openiti: 0843IbnIsmacilJadhbati
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
