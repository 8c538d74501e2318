id: ibrahim-al-kurani
name:
  ar: إبراهيم الكوراني
  en: Ibrahim al-Kurani
born: 1025
died: 1101
prominence: 2
school: shafii
regions:
  - hijaz
aliases:
  full:
    - إبراهيم بن حسن
ids:
  openiti: 1101BurhanDinIbrahimKurani
  tdv: kurani
sources:
  - work: kahhala
    at: 1/21
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 1/35
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: kurani
    for:
      - died
review:
  status: model-labelled
