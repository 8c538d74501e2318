id: abu-al-khattab-ibn-abi-talib-al-tabib
name:
  ar: أبو الخطاب ابن أبي طالب الطبيب
  en: Abu al-Khattab Ibn Abi Talib al-Tabib
died: 6th century
prominence: 1
fields:
  - physician
regions:
  - iraq
aliases:
  full:
    - محمد بن محمد بن أبي طالب
  kunya:
    - أبو الخطاب
sources:
  - work: kahhala
    at: 11/226
    for:
      - name
    says:
      died: alive in 515
  - work: hadiyya
    at: 2/83
    for:
      - name
    says:
      died: 515
review:
  status: model-labelled
