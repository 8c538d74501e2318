id: abu-musa-al-ashari
name:
  ar: أبو موسى الأشعري
  en: Abu Musa al-Ash'ari
  translit: Abū Mūsá al-Ashʻarī
died: about 44
prominence: 4
regions:
  - hijaz
  - iraq
aliases:
  full:
    - عبد الله بن قيس بن سليم
ids:
  tdv: ebu-musa-el-esari
sources:
  - work: taqrib
    at: "3542"
    for:
      - name
  - work: tdv
    at: ebu-musa-el-esari
    for:
      - name
review:
  status: model-labelled
