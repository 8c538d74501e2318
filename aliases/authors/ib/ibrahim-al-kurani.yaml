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
  - work: tdv
    for:
      - died
review:
  status: model-labelled
