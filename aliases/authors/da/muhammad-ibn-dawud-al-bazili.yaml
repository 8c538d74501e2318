id: muhammad-ibn-dawud-al-bazili
name:
  ar: محمد بن داود البازلي
  en: Muhammad ibn Dawud al-Bazili
  translit: Muḥammad ibn Dāwūd al-Bāzilī
born: 845
died: 925
prominence: 1
school: shafii
regions:
  - syria
aliases:
  full:
    - محمد بن داود بن محمد
  kunya:
    - أبو عبد الله
  laqab:
    - شمس الدين
  nisba:
    - الكردي
    - الحموي
sources:
  - work: kahhala
    at: 9/297
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/228
    for:
      - name
      - born
      - died
review:
  status: model-labelled
