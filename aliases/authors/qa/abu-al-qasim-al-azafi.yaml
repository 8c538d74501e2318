id: abu-al-qasim-al-azafi
name:
  ar: أبو القاسم العزفي
  en: Abu al-Qasim al-Azafi
born: 607
died: 677
prominence: 2
fields:
  - statesman
regions:
  - morocco
aliases:
  full:
    - محمد بن أحمد بن محمد بن الحسين
  kunya:
    - أبو القاسم
sources:
  - work: kahhala
    at: 9/4
    for:
      - name
      - born
      - died
review:
  status: model-labelled
