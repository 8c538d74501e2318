id: abu-talib-al-haruni
name:
  ar: أبو طالب الهاروني
  en: Abu Talib al-Haruni
died: 424
prominence: 2
aliases:
  full:
    - يحيى بن الحسين بن هارون
  kunya:
    - أبو طالب
  laqab:
    - الناطق بالحق
  nisba:
    - الهاروني
    - الحسني
ids:
  tdv: natik-bilhak
sources:
  - work: kahhala
    at: 13/192
    for:
      - died
  - work: hadiyya
    at: 2/518
    for:
      - name
      - died
  - work: tdv
    at: natik-bilhak
    for:
      - died
review:
  status: model-labelled
