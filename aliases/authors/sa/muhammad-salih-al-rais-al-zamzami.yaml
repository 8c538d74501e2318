id: muhammad-salih-al-rais-al-zamzami
name:
  ar: محمد صالح الرئيس الزمزمي
  en: Muhammad Salih al-Ra'is al-Zamzami
  translit: Muḥammad Ṣāliḥ al-Raʼīs al-Zamzamī
born: 1188
died: 1240
prominence: 1
school: shafii
fields:
  - jurist
regions:
  - hijaz
aliases:
  full:
    - محمد صالح بن إبراهيم بن محمد
  nisba:
    - الزبيري
sources:
  - work: kahhala
    at: 10/80
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/361
    for:
      - name
      - born
      - died
review:
  status: model-labelled
