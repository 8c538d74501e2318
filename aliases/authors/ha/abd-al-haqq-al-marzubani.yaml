id: abd-al-haqq-al-marzubani
name:
  ar: عبد الحق المرزباني
  en: Abd al-Haqq al-Marzubani
born: 991
died: 1070
prominence: 1
fields:
  - litterateur
regions:
  - syria
aliases:
  full:
    - عبد الحق بن محمد بن محمد بن أحمد بن أحمد
sources:
  - work: kahhala
    at: 5/93
    for:
      - name
      - born
      - died
review:
  status: model-labelled
