id: muhammad-ibn-ismail-al-kibsi
name:
  ar: محمد بن إسماعيل الكبسي
  en: Muhammad ibn Isma'il al-Kibsi
  translit: Muḥammad ibn Ismāʻīl al-Kibsī
born: 1221
died: 1308
prominence: 2
school: zaydi
fields:
  - historian
regions:
  - yemen
aliases:
  full:
    - محمد بن إسماعيل بن محمد بن يحيى
  laqab:
    - بدر الدين
  nisba:
    - الحسني
    - الصنعاني
sources:
  - work: kahhala
    at: 9/62
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/395
    for:
      - name
review:
  status: model-labelled
