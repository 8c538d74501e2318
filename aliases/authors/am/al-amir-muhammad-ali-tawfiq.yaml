id: al-amir-muhammad-ali-tawfiq
name:
  ar: الأمير محمد علي توفيق
  en: al-Amir Muhammad Ali Tawfiq
born: 1292
died: 1374
prominence: 1
regions:
  - egypt
aliases:
  full:
    - محمد علي بن محمد توفيق بن إسماعيل
ids:
  shamela: 2330
  openiti: 1374MuhammadCaliTawfiq
sources:
  - work: kahhala
    at: 11/46
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
