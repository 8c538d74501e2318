id: al-hakam-al-mustansir
name:
  ar: الحكم المستنصر
  en: al-Hakam al-Mustansir
  translit: al-Ḥakam al-Mustanṣir
died: 366
prominence: 2
fields:
  - statesman
regions:
  - andalus
aliases:
  full:
    - الحكم بن عبد الرحمن بن محمد
  nisba:
    - الأموي
ids:
  tdv: hakem-ii
sources:
  - work: kahhala
    at: 4/70
    for:
      - name
      - died
  - work: hadiyya
    at: 1/333
    for:
      - name
      - died
  - work: tdv
    at: hakem-ii
    for:
      - name
      - died
review:
  status: model-labelled
