id: said-ibn-hibat-allah
name:
  ar: سعيد بن هبة الله
  en: Sa'id ibn Hibat Allah
born: 436
died: 495
prominence: 2
regions:
  - iraq
aliases:
  full:
    - سعيد بن هبة الله بن الحسين
  kunya:
    - أبو الحسن
ids:
  openiti: 0495SacidIbnHibatAllah
  viaf: "306337405"
sources:
  - work: kahhala
    at: 4/233
    for:
      - name
      - aliases
      - born
      - died
  - work: hadiyya
    at: 1/390
    for:
      - name
      - born
    says:
      died: 494
review:
  status: model-labelled
