id: al-burjulani
name:
  ar: البرجلاني
  en: al-Burjulani
died: 238
prominence: 1
regions:
  - iraq
aliases:
  full:
    - محمد بن الحسين
  kunya:
    - أبو جعفر
ids:
  shamela: 250
  openiti: 0238MuhammadBurjulani
sources:
  - work: kahhala
    at: 9/235
    for:
      - name
      - died
  - work: hadiyya
    at: 2/13
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
