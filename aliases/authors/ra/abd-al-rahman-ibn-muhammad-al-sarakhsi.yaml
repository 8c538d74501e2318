id: abd-al-rahman-ibn-muhammad-al-sarakhsi
name:
  ar: عبد الرحمن بن محمد السرخسي
  en: Abd al-Rahman ibn Muhammad al-Sarakhsi
  translit: ʻAbd al-Raḥmān ibn Muḥammad al-Sarakhsī
died: 439 or 436
prominence: 1
school: hanafi
fields:
  - jurist
aliases:
  full:
    - عبد الرحمن بن محمد
  kunya:
    - أبو بكر
sources:
  - work: kahhala
    at: 5/174
    for:
      - name
    says:
      died: 439
  - work: hadiyya
    at: 1/516
    for:
      - name
    says:
      died: 436
review:
  status: model-labelled
