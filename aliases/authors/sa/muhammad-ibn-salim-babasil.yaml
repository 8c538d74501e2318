id: muhammad-ibn-salim-babasil
name:
  ar: محمد بن سالم بابصيل
  en: Muhammad ibn Salim Babasil
  translit: Muḥammad ibn Sālim Bābaṣīl
died: after 1280
prominence: 1
school: shafii
aliases:
  full:
    - محمد بن سالم بن سعيد
sources:
  - work: kahhala
    at: 10/16
    for:
      - name
    says:
      died: alive in 1280
  - work: hadiyya
    at: 2/377
    for:
      - name
review:
  status: model-labelled
