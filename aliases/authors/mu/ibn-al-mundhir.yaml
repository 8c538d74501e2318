id: ibn-al-mundhir
name:
  ar: ابن المنذر
  en: Ibn al-Mundhir
  translit: Ibn al-Mundhir
born: about 242
died: 318 or 319
prominence: 4
tradition: sunni
regions:
  - hijaz
aliases:
  full:
    - محمد بن إبراهيم بن المنذر
  kunya:
    - أبو بكر
  nisba:
    - النيسابوري
ids:
  shamela: 286
  openiti: 0319IbnMundhirNaysaburi
  wikidata: Q6419122
  tdv: ibnul-munzir-en-nisaburi
note: Jurist from Nishapur who settled in Mecca, an authority on consensus and legal disagreement.
review:
  status: model-labelled
