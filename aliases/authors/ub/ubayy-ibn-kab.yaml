id: ubayy-ibn-kab
name:
  ar: أبي بن كعب
  en: Ubayy ibn Ka'b
  translit: Ubayy ibn Kaʻb
died: about 30
prominence: 4
regions:
  - hijaz
aliases:
  kunya:
    - أبو المنذر
  nisba:
    - الأنصاري
ids:
  tdv: ubey-b-kab
review:
  status: model-labelled
