id: abu-al-hasan-al-qazzaz
name:
  ar: أبو الحسن القزاز
  en: Abu al-Hasan al-Qazzaz
died: 271
prominence: 1
aliases:
  full:
    - محمد بن سنان بن يزيد
  kunya:
    - أبو الحسن
  nisba:
    - القزاز
    - البصري
ids:
  shamela: 1289
  openiti: 0271IbnSinanQazzaz
sources:
  - work: kahhala
    at: 10/57
    for:
      - died
  - work: hadiyya
    at: 2/18
    for:
      - died
  - work: zirikli
    at: القزاز، محمد بن سنان
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
