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
  - work: kahhala
    at: 10/275
    for:
      - name
      - died
  - work: hadiyya
    at: 2/36
    for:
      - name
      - died
  - work: tdv
    at: cehsiyari
    for:
      - name
      - died
review:
  status: model-labelled
