id: al-muwaffaq-al-khassi
name:
  ar: الموفق الخاصي
  en: al-Muwaffaq al-Khassi
  translit: al-Muwaffaq al-Khāṣṣī
died: 634
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - الموفق بن محمد بن الحسن
  kunya:
    - أبو المؤيد
  laqab:
    - صدر الدين
  nisba:
    - الخوارزمي
sources:
  - work: kahhala
    at: 13/52
    for:
      - name
      - died
  - work: hadiyya
    at: 2/483
    for:
      - name
      - died
review:
  status: model-labelled
