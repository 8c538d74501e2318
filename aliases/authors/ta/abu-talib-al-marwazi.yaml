id: abu-talib-al-marwazi
name:
  ar: أبو طالب المروزي
  en: Abu Talib al-Marwazi
  translit: Abū Ṭālib al-Marwazī
born: 572
died: after 614
prominence: 2
fields:
  - genealogist
regions:
  - khurasan
aliases:
  full:
    - إسماعيل بن الحسين بن محمد
  laqab:
    - عزيز الدين
  nisba:
    - العلوي
ids:
  openiti: 0632IsmacilMarwazi
  tdv: mervezi-ebu-talib
sources:
  - work: kahhala
    at: 2/266
    for:
      - name
      - born
    says:
      died: 614
  - work: hadiyya
    at: 1/211
    for:
      - name
      - born
    says:
      died: about 632
  - work: openiti
    at: 0632IsmacilMarwazi
    for:
      - name
  - work: tdv
    at: mervezi-ebu-talib
    for:
      - name
review:
  status: model-labelled
