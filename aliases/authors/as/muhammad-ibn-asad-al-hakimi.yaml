id: muhammad-ibn-asad-al-hakimi
name:
  ar: محمد بن أسعد الحكيمي
  en: Muhammad ibn As'ad al-Hakimi
  translit: Muḥammad ibn Asʻad al-Ḥakīmī
died: 567
prominence: 1
school: hanafi
fields:
  - preacher
aliases:
  full:
    - محمد بن أسعد
  kunya:
    - أبو المظفر
  nisba:
    - العراقي
sources:
  - work: kahhala
    at: 9/50
    for:
      - name
      - died
  - work: hadiyya
    at: 2/97
    for:
      - name
      - died
review:
  status: model-labelled
