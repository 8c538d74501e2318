id: al-jahshiyari
name:
  ar: الجهشياري
  en: al-Jahshiyari
died: 331
prominence: 2
regions:
  - iraq
aliases:
  full:
    - محمد بن عبدوس
ids:
  openiti: 0331Jahshiyari
  tdv: cehsiyari
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled
