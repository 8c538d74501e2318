id: muhammad-bayram-al-awwal
name:
  ar: محمد بيرم الأول
  en: Muhammad Bayram al-Awwal
  translit: Muḥammad Bayram al-Awwal
born: 1130
died: 1214
prominence: 2
school: hanafi
fields:
  - jurist
regions:
  - ifriqiya
aliases:
  full:
    - محمد بن حسين بن أحمد بن محمد
sources:
  - work: kahhala
    at: 9/233
    for:
      - name
      - born
      - died
review:
  status: model-labelled
