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
review:
  status: model-labelled
