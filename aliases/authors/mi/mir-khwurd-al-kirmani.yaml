id: mir-khwurd-al-kirmani
name:
  ar: مير خورد الكرماني
  en: Mir Khwurd al-Kirmani
died: 770
prominence: 2
fields:
  - sufi
  - historian
regions:
  - south-asia
aliases:
  known-as:
    - مير خورد
  full:
    - محمد بن مبارك بن محمد
ids:
  tdv: mirhord
sources:
  - work: tdv
    at: mirhord
    for:
      - name
      - died
review:
  status: model-labelled
