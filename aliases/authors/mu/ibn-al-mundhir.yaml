id: ibn-al-mundhir
name:
  ar: ابن المنذر
  en: Ibn al-Mundhir
  translit: Ibn al-Mundhir
born: about 242
died: 318 or 319
prominence: 4
tradition: sunni
fields:
  - jurist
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
sources:
  - work: kahhala
    at: 8/220
    for:
      - name
    says:
      died: 309
  - work: hadiyya
    at: 2/31
    for:
      - name
    says:
      died: 318
  - work: zirikli
    at: ابن المنذر
    for:
      - name
    says:
      born: 242
      died: 319
  - work: tdv
    at: ibnul-munzir-en-nisaburi
    for:
      - name
    says:
      died: 318
review:
  status: model-labelled
