id: shams-al-din-al-birmawi
name:
  ar: شمس الدين البرماوي
  en: Shams al-Din al-Birmawi
died: 831
prominence: 2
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
