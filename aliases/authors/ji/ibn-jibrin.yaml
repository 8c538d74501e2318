id: ibn-jibrin
name:
  ar: ابن جبرين
  en: Ibn Jibrin
  translit: Ibn Jibrīn
born: about 1352
died: 1430
prominence: 3
school: hanbali
tradition: sunni
theology: athari
fields:
  - jurist
regions:
  - najd
teachers:
  - muhammad-ibn-ibrahim-al-al-shaykh
  - ibn-baz
aliases:
  known-as:
    - عبد الله بن جبرين
  full:
    - عبد الله بن عبد الرحمن بن عبد الله بن جبرين
  nisba:
    - الجبرين
ids:
  shamela: 592
  openiti: 1430IbnJibrin
  wikidata: Q317657
  tdv: abdullah-b-cibrin
sources:
  - work: tdv
    at: abdullah-b-cibrin
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled
