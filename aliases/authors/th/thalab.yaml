id: thalab
name:
  ar: ثعلب
  en: Tha'lab
  translit: Thaʻlab
born: 200
died: 291
prominence: 3
fields:
  - grammarian
  - philologist
regions:
  - iraq
teachers:
  - ibn-al-arabi-al-lughawi
aliases:
  full:
    - أحمد بن يحيى بن زيد بن سيار
  kunya:
    - أبو العباس
  laqab:
    - ثعلب
  nisba:
    - الشيباني
    - الكوفي
ids:
  shamela: 826
  openiti: 0291IbnYahyaThaclab
  wikidata: Q12178782
  viaf: "90042156"
  tdv: saleb
sources:
  - work: kahhala
    at: 2/203
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/54
    for:
      - name
      - died
    says:
      born: 208
  - work: tdv
    at: saleb
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
