id: ibn-jibrin
name:
  ar: ابن جبرين
  en: Ibn Jibrin
died: 1430
prominence: 3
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
review:
  status: model-labelled
