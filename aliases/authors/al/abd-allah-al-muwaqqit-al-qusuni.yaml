id: abd-allah-al-muwaqqit-al-qusuni
name:
  ar: عبد الله الموقت القوصوني
  en: Abd Allah al-Muwaqqit al-Qusuni
died: 1188
prominence: 1
fields:
  - astronomer
regions:
  - egypt
aliases:
  full:
    - عبد الله بن محمد
sources:
  - work: kahhala
    at: 6/106
    for:
      - name
      - died
  - work: hadiyya
    at: 1/484
    for:
      - name
      - died
review:
  status: model-labelled
