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
  full:
    - عمار بن ياسر بن عامر
  kunya:
    - أبو اليقظان
  nisba:
    - العنسي
ids:
  tdv: ammar-b-yasir
sources:
  - work: taqrib
    at: "4836"
    for:
      - name
      - aliases
      - died
  - work: tdv
    at: ammar-b-yasir
    for:
      - name
      - died
review:
  status: model-labelled
