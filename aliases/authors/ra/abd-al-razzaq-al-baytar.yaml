id: abd-al-razzaq-al-baytar
name:
  ar: عبد الرزاق البيطار
  en: Abd al-Razzaq al-Baytar
born: 1253
died: 1335
prominence: 2
regions:
  - syria
aliases:
  full:
    - عبد الرزاق بن حسن بن إبراهيم
  nisba:
    - الميداني
    - الدمشقي
ids:
  shamela: 704
  openiti: 1335CabdRazzaqBaytar
sources:
  - work: kahhala
    at: 5/217
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/568
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
