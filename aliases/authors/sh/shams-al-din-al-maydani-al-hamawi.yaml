id: shams-al-din-al-maydani-al-hamawi
name:
  ar: شمس الدين الميداني الحموي
  en: Shams al-Din al-Maydani al-Hamawi
  translit: Shams al-Dīn al-Maydānī al-Ḥamawī
died: 1033
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - محمد بن محمد بن يوسف
  nisba:
    - الدمشقي
sources:
  - work: kahhala
    at: 11/311
    for:
      - name
      - died
  - work: hadiyya
    at: 2/274
    for:
      - name
      - died
review:
  status: model-labelled
