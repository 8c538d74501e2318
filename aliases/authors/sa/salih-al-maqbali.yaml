id: salih-al-maqbali
name:
  ar: صالح المقبلي
  en: Salih al-Maqbali
died: 1108
prominence: 2
regions:
  - yemen
  - hijaz
aliases:
  full:
    - صالح بن مهدي
ids:
  tdv: makbili
sources:
  - work: kahhala
    at: 5/14
    for:
      - name
      - died
  - work: hadiyya
    at: 1/424
    for:
      - name
    says:
      died: about 1110
  - work: tdv
    at: makbili
    for:
      - died
review:
  status: model-labelled
