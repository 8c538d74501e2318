id: ibn-majah
name:
  ar: ابن ماجه
  en: Ibn Majah
  translit: Ibn Mājah
born: 209
died: 273
prominence: 5
tradition: sunni
regions:
  - iran
teachers:
  - ibn-abi-shayba
aliases:
  full:
    - محمد بن يزيد بن ماجه
  kunya:
    - أبو عبد الله
  nisba:
    - القزويني
    - الربعي
ids:
  shamela: 218
  openiti: 0273IbnMaja
  wikidata: Q381469
  tdv: ibn-mace
note: Traditionist of Qazvin whose Sunan is counted the last of the Six Books.
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled
