id: ibn-al-muqaffa
name:
  ar: ابن المقفع
  en: Ibn al-Muqaffa
  translit: Ibn al-Muqaffaʻ
born: about 102
died: about 142
prominence: 4
fields:
  - litterateur
  - translator
regions:
  - iraq
aliases:
  full:
    - عبد الله بن المقفع
    - روزبه بن داذويه
  kunya:
    - أبو محمد
ids:
  shamela: 794
  openiti: 0139IbnMuqaffac
  wikidata: Q1060637
  viaf: "89743196"
  tdv: ibnul-mukaffa
note: Persian secretary and translator from Middle Persian, a founder of Arabic literary prose.
sources:
  - work: kahhala
    at: 6/156
    for:
      - name
    says:
      born: 109
      died: 145
  - work: hadiyya
    at: 1/438
    for:
      - name
    says:
      died: 142
  - work: tdv
    at: ibnul-mukaffa
    for:
      - name
review:
  status: model-labelled
