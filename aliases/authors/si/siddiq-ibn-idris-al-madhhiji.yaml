id: siddiq-ibn-idris-al-madhhiji
name:
  ar: صديق بن إدريس المذحجي
  en: Siddiq ibn Idris al-Madhhiji
died: 890
prominence: 1
fields:
  - sufi
regions:
  - yemen
aliases:
  full:
    - صديق بن إدريس بن محمد
  kunya:
    - أبو بكر
  nisba:
    - المذحجي
    - اليمني
sources:
  - work: kahhala
    at: 5/19
    for:
      - name
      - died
  - work: hadiyya
    at: 1/426
    for:
      - name
      - died
review:
  status: model-labelled
