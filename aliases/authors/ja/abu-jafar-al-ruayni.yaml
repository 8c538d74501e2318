id: abu-jafar-al-ruayni
name:
  ar: أبو جعفر الرعيني
  en: Abu Ja'far al-Ru'ayni
died: 779
prominence: 1
aliases:
  full:
    - أحمد بن يوسف بن مالك
  nisba:
    - الرعيني
    - الغرناطي
    - الأندلسي
ids:
  shamela: 1184
  openiti: 0779IbnYusufAndalusiGharnati
  tdv: ruayni
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
