id: abd-allah-ibn-bahram
name:
  ar: عبد الله ابن بهرام
  en: Abd Allah Ibn Bahram
died: after 862
prominence: 1
fields:
  - jurist
aliases:
  full:
    - عبد الله بن محمد بن بهرام
  kunya:
    - أبو بكر
sources:
  - work: kahhala
    at: 6/113
    for:
      - name
    says:
      died: alive in 862
  - work: hadiyya
    at: 1/469
    for:
      - name
review:
  status: model-labelled
