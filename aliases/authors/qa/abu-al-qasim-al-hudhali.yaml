id: abu-al-qasim-al-hudhali
name:
  ar: أبو القاسم الهذلي
  en: Abu al-Qasim al-Hudhali
died: 465
prominence: 2
aliases:
  full:
    - يوسف بن علي بن جبارة
  kunya:
    - أبو القاسم
  nisba:
    - الهذلي
    - المغربي
    - البسكري
ids:
  shamela: 2328
  openiti: 0465IbnCaliMaghribi
  tdv: huzeli
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
