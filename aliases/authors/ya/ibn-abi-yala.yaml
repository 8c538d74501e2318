id: ibn-abi-yala
name:
  ar: ابن أبي يعلى
  en: Ibn Abi Ya'la
  translit: Ibn Abī Yaʻlá
born: 451
died: 526
prominence: 3
school: hanbali
tradition: sunni
regions:
  - iraq
teachers:
  - al-khatib-al-baghdadi
aliases:
  full:
    - محمد بن محمد بن الحسين
  kunya:
    - أبو الحسين
  nisba:
    - الفراء
    - البغدادي
    - الحنبلي
ids:
  shamela: 677
  openiti: 0526IbnAbiYacla
  wikidata: Q6532961
  tdv: ibn-ebu-yala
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
