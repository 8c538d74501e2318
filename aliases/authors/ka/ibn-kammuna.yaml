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
  - work: kahhala
    at: 4/214
    for:
      - name
    says:
      died: 676
  - work: hadiyya
    at: 1/385
    for:
      - name
    says:
      died: 676
  - work: tdv
    at: ibn-kemmune
    for:
      - name
      - died
review:
  status: model-labelled
