id: abu-masud-al-dimashqi
name:
  ar: أبو مسعود الدمشقي
  en: Abu Mas'ud al-Dimashqi
  translit: Abū Masʻūd al-Dimashqī
died: 401 or 400
prominence: 2
fields:
  - traditionist
regions:
  - iraq
aliases:
  full:
    - إبراهيم بن محمد بن عبيد
ids:
  openiti: 0401AbuMascudDimashqi
  tdv: ebu-mesud-ed-dimaski
sources:
  - work: kahhala
    at: 1/101
    for:
      - name
    says:
      died: 400
  - work: hadiyya
    at: 1/7
    for:
      - name
    says:
      died: 400
  - work: openiti
    at: 0401AbuMascudDimashqi
    for:
      - name
    says:
      died: 401
  - work: tdv
    at: ebu-mesud-ed-dimaski
    for:
      - name
    says:
      died: 401
review:
  status: model-labelled
