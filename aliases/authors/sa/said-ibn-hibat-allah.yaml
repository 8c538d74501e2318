id: said-ibn-hibat-allah
name:
  ar: سعيد بن هبة الله
  en: Sa'id ibn Hibat Allah
died: 495
prominence: 2
regions:
  - iraq
aliases:
  kunya:
    - أبو الحسن
ids:
  openiti: 0495SacidIbnHibatAllah
  viaf: "306337405"
review:
  status: model-labelled
