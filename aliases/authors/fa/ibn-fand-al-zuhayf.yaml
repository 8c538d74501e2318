id: ibn-fand-al-zuhayf
name:
  ar: ابن فند الزحيف
  en: Ibn Fand al-Zuhayf
  translit: Ibn Fand al-Zuḥayf
died: 10th century
prominence: 1
fields:
  - historian
regions:
  - yemen
aliases:
  known-as:
    - ابن فند
  full:
    - محمد بن علي بن يونس
  laqab:
    - بدر الدين
  nisba:
    - الصعدي
sources:
  - work: kahhala
    at: 11/73
    for:
      - name
    says:
      died: alive in 919
  - work: hadiyya
    at: 2/227
    for:
      - name
  - work: fihrist
    at: person_12248343
    for:
      - name
review:
  status: model-labelled
