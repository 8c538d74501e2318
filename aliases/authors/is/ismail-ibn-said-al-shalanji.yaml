id: ismail-ibn-said-al-shalanji
name:
  ar: إسماعيل بن سعيد الشالنجي
  en: Isma'il ibn Sa'id al-Shalanji
  translit: Ismāʻīl ibn Saʻīd al-Shālanjī
died: 246
prominence: 1
fields:
  - jurist
regions:
  - iran
aliases:
  full:
    - إسماعيل بن سعيد
  kunya:
    - أبو إسحاق
  nisba:
    - الكسائي
    - الجرجاني
sources:
  - work: kahhala
    at: 2/271
    for:
      - name
      - died
  - work: hadiyya
    at: 1/208
    for:
      - name
review:
  status: model-labelled
