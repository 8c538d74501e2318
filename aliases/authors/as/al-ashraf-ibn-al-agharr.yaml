id: al-ashraf-ibn-al-agharr
name:
  ar: الأشرف بن الأغر
  en: al-Ashraf ibn al-Agharr
  translit: al-Ashraf ibn al-Agharr
died: 610
prominence: 1
regions:
  - syria
aliases:
  full:
    - الأشرف بن الأغر بن هاشم
  nisba:
    - العلوي
    - الرملي
sources:
  - work: kahhala
    at: 2/301
    for:
      - name
  - work: hadiyya
    at: 1/224
    for:
      - name
      - died
review:
  status: model-labelled
