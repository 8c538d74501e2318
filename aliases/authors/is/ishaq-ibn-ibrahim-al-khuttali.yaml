id: ishaq-ibn-ibrahim-al-khuttali
name:
  ar: إسحاق بن إبراهيم الختلي
  en: Ishaq ibn Ibrahim al-Khuttali
died: 283
prominence: 1
aliases:
  ism:
    - إسحاق
  kunya:
    - أبو القاسم
  nisba:
    - الختلي
ids:
  shamela: 1853
  openiti: 0283IbnIbrahimKhuttali
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
