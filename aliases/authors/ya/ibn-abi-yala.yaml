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
fields:
  - jurist
  - historian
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
  - work: kahhala
    at: 11/211
    for:
      - born
      - died
      - school
  - work: hadiyya
    at: 2/86
    for:
      - name
      - school
    says:
      born: 457
      died: 527
  - work: zirikli
    at: ابن أبي يعلى
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-ebu-yala
    for:
      - name
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled
