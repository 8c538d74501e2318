id: abu-al-abbas-al-farsattai
name:
  ar: أبو العباس الفرسطائي
  en: Abu al-Abbas al-Farsatta'i
died: 504
prominence: 2
school: ibadi
tradition: ibadi
regions:
  - maghrib
aliases:
  full:
    - أحمد بن محمد بن بكر
review:
  status: model-labelled
