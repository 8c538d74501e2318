id: al-khayrabayti
name:
  ar: الخيربيتي
  en: al-Khayrabayti
died: after 843
prominence: 1
aliases:
  full:
    - محمود بن إسماعيل بن إبراهيم بن ميكائيل
ids:
  shamela: 1742
  openiti: 0843IbnIsmacilJadhbati
sources:
  - work: kahhala
    at: 12/152
    says:
      died: alive in 845
  - work: zirikli
    at: الخيربيتي
    for:
      - name
      - died
  - work: shamela
    says:
      died: 843
review:
  status: model-labelled
