id: muhammad-muti-al-hafiz
name:
  ar: محمد مطيع الحافظ
  en: Muhammad Muti al-Hafiz
prominence: 2
regions:
  - syria
aliases:
  known-as:
    - مطيع الحافظ
ids:
  shamela: 2978
review:
  status: model-labelled
