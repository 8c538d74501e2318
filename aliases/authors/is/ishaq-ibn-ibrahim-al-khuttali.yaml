id: ishaq-ibn-ibrahim-al-khuttali
name:
  ar: إسحاق بن إبراهيم الختلي
  en: Ishaq ibn Ibrahim al-Khuttali
born: 203
died: 283
prominence: 1
aliases:
  full:
    - إسحاق بن إبراهيم بن سنين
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
  - work: hadiyya
    at: 1/198
    for:
      - name
      - died
  - work: zirikli
    at: الختلي
    for:
      - name
      - aliases
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
