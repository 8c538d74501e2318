id: abd-al-malik-ibn-bakr-qadi
name:
  ar: عبد الملك بن بكر قاضي
  en: Abd al-Malik ibn Bakr Qadi
prominence: 1
ids:
  shamela: 2040
review:
  status: model-labelled
