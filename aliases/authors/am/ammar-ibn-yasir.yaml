id: ammar-ibn-yasir
name:
  ar: عمار بن ياسر
  en: Ammar ibn Yasir
  translit: ʻAmmār ibn Yāsir
died: 37
prominence: 4
regions:
  - hijaz
  - iraq
aliases:
  kunya:
    - أبو اليقظان
  nisba:
    - العنسي
ids:
  tdv: ammar-b-yasir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
