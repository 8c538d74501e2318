id: shams-al-din-al-birmawi
name:
  ar: شمس الدين البرماوي
  en: Shams al-Din al-Birmawi
born: 763
died: 831
prominence: 2
school: shafii
aliases:
  full:
    - محمد بن عبد الدائم بن موسى
  laqab:
    - شمس الدين
  nisba:
    - البرماوي
    - الشافعي
ids:
  shamela: 2819
  openiti: 0831ShamsDinBirmawi
  wikidata: Q25453593
  tdv: birmavi-muhammed-b-abduddaim
sources:
  - work: kahhala
    at: 10/132
    for:
      - name
      - born
      - died
      - school
  - work: hadiyya
    at: 2/186
    for:
      - name
      - born
      - died
      - school
  - work: tdv
    at: birmavi-muhammed-b-abduddaim
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
