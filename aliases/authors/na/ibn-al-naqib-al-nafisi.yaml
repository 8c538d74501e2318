id: ibn-al-naqib-al-nafisi
name:
  ar: ابن النقيب النفيسي
  en: Ibn al-Naqib al-Nafisi
  translit: Ibn al-Naqīb al-Nafīsī
died: 687
prominence: 1
fields:
  - poet
regions:
  - egypt
aliases:
  full:
    - الحسن بن شاور بن طرخان
  laqab:
    - ناصر الدين
  nisba:
    - الكناني
sources:
  - work: kahhala
    at: 3/229
    for:
      - name
      - died
  - work: hadiyya
    at: 1/282
    for:
      - name
      - died
review:
  status: model-labelled
