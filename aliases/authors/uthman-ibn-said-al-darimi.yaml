id: uthman-ibn-said-al-darimi
name:
  ar: عثمان بن سعيد الدارمي
  en: Uthman ibn Sa'id al-Darimi
died: 280
prominence: 3
aliases:
  known-as:
    - عثمان الدارمي
  full:
    - عثمان بن سعيد بن خالد
  kunya:
    - أبو سعيد
  nisba:
    - الدارمي
    - السجستاني
ids:
  shamela: 379
  openiti: 0280CuthmanIbnSacidDarimi
  wikidata: Q12224360
review:
  status: model-labelled
