id: fakhr-al-din-al-siqilli
name:
  ar: فخر الدين الصقلي
  en: Fakhr al-Din al-Siqilli
died: 727
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - egypt
aliases:
  full:
    - محمد بن محمد بن محمد
  laqab:
    - فخر الدين
  nisba:
    - الصقلي
sources:
  - work: kahhala
    at: 11/280
    for:
      - name
      - died
      - school
review:
  status: model-labelled
