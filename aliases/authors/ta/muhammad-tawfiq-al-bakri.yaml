id: muhammad-tawfiq-al-bakri
name:
  ar: محمد توفيق البكري
  en: Muhammad Tawfiq al-Bakri
died: 1351
prominence: 2
regions:
  - egypt
ids:
  shamela: 2404
  openiti: 1350MuhammadTawfiqBakri
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
