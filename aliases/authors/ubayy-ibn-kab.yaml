id: ubayy-ibn-kab
name:
  ar: أبي بن كعب
  en: Ubayy ibn Ka'b
  translit: Ubayy ibn Kaʻb
prominence: 4
regions:
  - hijaz
aliases:
  kunya:
    - أبو المنذر
  nisba:
    - الأنصاري
review:
  status: model-labelled
