id: husayn-al-jisr
name:
  ar: حسين الجسر
  en: Husayn al-Jisr
  translit: Ḥusayn al-Jisr
born: 1261
died: 1327
prominence: 2
school: hanafi
fields:
  - theologian
regions:
  - syria
aliases:
  full:
    - حسين بن محمد بن مصطفى
  nisba:
    - الطرابلسي
ids:
  tdv: huseyin-el-cisr
sources:
  - work: kahhala
    at: 4/58
    for:
      - name
      - born
      - died
  - work: tdv
    at: huseyin-el-cisr
    for:
      - name
review:
  status: model-labelled
