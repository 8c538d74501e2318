id: abu-hatim-al-sijistani
name:
  ar: أبو حاتم السجستاني
  en: Abu Hatim al-Sijistani
died: 255 or 248
prominence: 2
aliases:
  full:
    - سهل بن محمد بن عثمان
  kunya:
    - أبو حاتم
  nisba:
    - السجستاني
    - الجشمي
    - البصري
ids:
  shamela: 854
  openiti: 0255AbuHatimSijistani
  wikidata: Q6419058
  viaf: "30327802"
  tdv: sicistani-ebu-hatim
sources:
  - work: kahhala
    at: 4/285
    for:
      - name
    says:
      died: 255
  - work: hadiyya
    at: 1/411
    for:
      - name
    says:
      died: 250
  - work: taqrib
    at: "2666"
    for:
      - name
    says:
      died: 255
  - work: tdv
    at: sicistani-ebu-hatim
    for:
      - name
    says:
      died: 255
review:
  status: model-labelled
