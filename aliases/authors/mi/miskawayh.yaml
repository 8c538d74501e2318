id: miskawayh
name:
  ar: مسكويه
  en: Miskawayh
  translit: Miskawayh
born: about 320
died: 421
prominence: 4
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
  tdv: ibn-miskeveyh
note: Moral philosopher, historian and librarian under the Buyids.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled
