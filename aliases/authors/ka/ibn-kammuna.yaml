id: ibn-kammuna
name:
  ar: ابن كمونة
  en: Ibn Kammuna
died: 683
prominence: 2
tradition: jewish
regions:
  - iraq
aliases:
  full:
    - سعد بن منصور
  laqab:
    - عز الدولة
ids:
  openiti: 0683IbnMansurIbnKammuna
  tdv: ibn-kemmune
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
