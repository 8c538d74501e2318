id: sultan-al-juburi
name:
  ar: سلطان الجبوري
  en: Sultan al-Juburi
died: 1138
prominence: 1
fields:
  - reciter
regions:
  - iraq
aliases:
  full:
    - سلطان بن ناصر بن أحمد
  nisba:
    - الجبوري
sources:
  - work: kahhala
    at: 4/238
    for:
      - name
      - died
review:
  status: model-labelled
