id: abu-jafar-al-ruayni
name:
  ar: أبو جعفر الرعيني
  en: Abu Ja'far al-Ru'ayni
born: 700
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
  - work: kahhala
    at: 2/213
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/114
    for:
      - name
      - died
  - work: tdv
    at: ruayni
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
