id: abu-bakr-al-khuttali
name:
  ar: أبو بكر الختلي
  en: Abu Bakr al-Khuttali
  translit: Abū Bakr al-Khuttalī
died: 365
prominence: 1
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - أحمد بن جعفر بن محمد بن سلم
ids:
  openiti: 0365AbuBakrKhutuli
sources:
  - work: kahhala
    at: 1/182
    for:
      - name
      - died
  - work: openiti
    at: 0365AbuBakrKhutuli
    for:
      - name
      - died
review:
  status: model-labelled
