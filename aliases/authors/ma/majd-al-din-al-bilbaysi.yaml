id: majd-al-din-al-bilbaysi
name:
  ar: مجد الدين البلبيسي
  en: Majd al-Din al-Bilbaysi
  translit: Majd al-Dīn al-Bilbaysī
died: 802
prominence: 2
school: hanafi
fields:
  - jurist
  - genealogist
regions:
  - egypt
aliases:
  full:
    - إسماعيل بن إبراهيم بن محمد
  nisba:
    - الكناني
sources:
  - work: kahhala
    at: 2/257
    for:
      - name
      - died
  - work: hadiyya
    at: 1/215
    for:
      - name
      - died
review:
  status: model-labelled
