id: muhammad-ibn-mahfuz-al-kalwadhani
name:
  ar: محمد بن محفوظ الكلوذاني
  en: Muhammad ibn Mahfuz al-Kalwadhani
born: 500
died: 533
prominence: 1
school: hanbali
fields:
  - jurist
regions:
  - iraq
aliases:
  full:
    - محمد بن محفوظ بن أحمد بن حسن بن أحمد
  kunya:
    - أبو جعفر
  nisba:
    - البغدادي
sources:
  - work: kahhala
    at: 11/175
    for:
      - name
      - died
      - school
  - work: hadiyya
    at: 2/88
    for:
      - name
      - born
      - died
      - school
review:
  status: model-labelled
