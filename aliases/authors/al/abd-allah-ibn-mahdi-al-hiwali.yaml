id: abd-allah-ibn-mahdi-al-hiwali
name:
  ar: عبد الله بن مهدي الحوالي
  en: Abd Allah ibn Mahdi al-Hiwali
died: 1061
prominence: 1
fields:
  - philologist
regions:
  - yemen
aliases:
  full:
    - عبد الله بن مهدي بن إبراهيم بن محمد بن مسعود
  nisba:
    - الحوالي
    - الحميري
    - اليمني
sources:
  - work: kahhala
    at: 6/157
    for:
      - name
      - died
  - work: hadiyya
    at: 1/477
    for:
      - name
      - died
review:
  status: model-labelled
