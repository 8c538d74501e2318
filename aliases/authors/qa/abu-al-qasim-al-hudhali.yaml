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
  - work: kahhala
    at: 13/318
    for:
      - name
      - died
  - work: hadiyya
    at: 2/551
    for:
      - name
      - died
  - work: tdv
    at: huzeli
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
