id: muhammad-bayram-al-rabi
name:
  ar: محمد بيرم الرابع
  en: Muhammad Bayram al-Rabi
  translit: Muḥammad Bayram al-Rābiʻ
born: 1220
died: 1278
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  kunya:
    - أبو عبد الله
  nisba:
    - التونسي
sources:
  - work: kahhala
    at: 11/290
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/376
    for:
      - name
      - died
review:
  status: model-labelled
