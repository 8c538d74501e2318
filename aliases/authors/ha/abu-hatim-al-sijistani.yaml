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
review:
  status: model-labelled
