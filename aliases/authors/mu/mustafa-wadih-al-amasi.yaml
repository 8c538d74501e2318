id: mustafa-wadih-al-amasi
name:
  ar: مصطفى واضح الأماسي
  en: Mustafa Wadih al-Amasi
died: 1251
prominence: 1
fields:
  - historian
regions:
  - anatolia
aliases:
  full:
    - مصطفى بن إسماعيل بن أحمد
  nisba:
    - الأماسي
    - الرومي
sources:
  - work: kahhala
    at: 12/242
    for:
      - name
      - died
  - work: hadiyya
    at: 2/457
    for:
      - name
      - died
review:
  status: model-labelled
