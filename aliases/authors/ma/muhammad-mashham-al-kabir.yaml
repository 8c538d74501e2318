id: muhammad-mashham-al-kabir
name:
  ar: محمد مشحم الكبير
  en: Muhammad Mashham al-Kabir
died: 1181
prominence: 1
fields:
  - jurist
regions:
  - yemen
aliases:
  full:
    - محمد بن أحمد بن جار الله
  nisba:
    - الصعدي
    - الصنعاني
sources:
  - work: kahhala
    at: 8/245
    for:
      - name
      - died
  - work: hadiyya
    at: 2/336
    for:
      - name
      - died
review:
  status: model-labelled
