id: al-mubarrad
name:
  ar: المبرد
  en: al-Mubarrad
  translit: al-Mubarrad
born: 210
died: 285 or 286
prominence: 4
fields:
  - grammarian
  - philologist
regions:
  - iraq
teachers:
  - abu-hatim-al-sijistani
aliases:
  full:
    - محمد بن يزيد بن عبد الأكبر
  kunya:
    - أبو العباس
  laqab:
    - المبرد
  nisba:
    - الثمالي
    - الأزدي
    - البصري
ids:
  shamela: 457
  openiti: 0285IbnYazidMubarrad
  wikidata: Q2829242
  viaf: "90041608"
  tdv: muberred
note: Philologist, head of the Basran school of grammar in Baghdad.
sources:
  - work: kahhala
    at: 12/114
    for:
      - name
      - born
    says:
      died: 285
  - work: hadiyya
    at: 2/20
    for:
      - name
      - born
    says:
      died: 285
  - work: zirikli
    at: المبرد
    for:
      - name
      - born
    says:
      died: 286
  - work: tdv
    at: muberred
    for:
      - name
    says:
      died: 286
  - work: shamela
    says:
      died: 285
review:
  status: model-labelled
