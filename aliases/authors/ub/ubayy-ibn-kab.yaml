id: ubayy-ibn-kab
name:
  ar: أبي بن كعب
  en: Ubayy ibn Ka'b
  translit: Ubayy ibn Kaʻb
died: about 30
prominence: 4
fields:
  - reciter
regions:
  - hijaz
aliases:
  full:
    - أبي بن كعب بن قيس
  kunya:
    - أبو المنذر
  nisba:
    - الأنصاري
ids:
  tdv: ubey-b-kab
sources:
  - work: taqrib
    at: "283"
    for:
      - name
      - aliases
  - work: tdv
    at: ubey-b-kab
    for:
      - name
review:
  status: model-labelled
