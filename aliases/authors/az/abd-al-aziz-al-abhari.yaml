id: abd-al-aziz-al-abhari
name:
  ar: عبد العزيز الأبهري
  en: Abd al-Aziz al-Abhari
died: 843
prominence: 1
fields:
  - traditionist
aliases:
  full:
    - عبد العزيز بن محمد بن عبد العزيز
  laqab:
    - عماد الدين
  nisba:
    - الأبهري
sources:
  - work: kahhala
    at: 5/259
    for:
      - name
      - died
  - work: hadiyya
    at: 1/582
    for:
      - name
      - died
review:
  status: model-labelled
