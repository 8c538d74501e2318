id: ibn-majah
name:
  ar: ابن ماجه
  en: Ibn Majah
  translit: Ibn Mājah
born: 209
died: 273
prominence: 5
tradition: sunni
fields:
  - traditionist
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
  - work: kahhala
    at: 12/115
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/18
    for:
      - name
      - born
      - died
  - work: taqrib
    at: "6409"
    for:
      - name
  - work: tdv
    at: ibn-mace
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
