id: miskawayh
name:
  ar: مسكويه
  en: Miskawayh
  translit: Miskawayh
born: about 320
died: 421
prominence: 4
fields:
  - philosopher
  - historian
regions:
  - iran
  - iraq
aliases:
  known-as:
    - ابن مسكويه
  full:
    - أحمد بن محمد بن يعقوب
  kunya:
    - أبو علي
  nisba:
    - الرازي
    - الخازن
ids:
  shamela: 650
  openiti: 0421Miskawayh
  wikidata: Q481384
  viaf: "78772272"
  tdv: ibn-miskeveyh
note: Moral philosopher, historian and librarian under the Buyids.
sources:
  - work: kahhala
    at: 2/168
    for:
      - name
      - died
  - work: hadiyya
    at: 1/73
    for:
      - name
      - died
  - work: zirikli
    at: مسكويه
    for:
      - name
      - died
  - work: tdv
    at: ibn-miskeveyh
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
