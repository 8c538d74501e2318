id: abd-al-aziz-al-rushayd
name:
  ar: عبد العزيز الرشيد
  en: Abd al-Aziz al-Rushayd
died: 1356 or 1357
prominence: 2
fields:
  - historian
regions:
  - eastern-arabia
aliases:
  full:
    - عبد العزيز بن أحمد بن رشيد
sources:
  - work: kahhala
    at: 5/241
    for:
      - name
    says:
      died: 1357
review:
  status: model-labelled
