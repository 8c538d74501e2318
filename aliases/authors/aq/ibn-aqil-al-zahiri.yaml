id: ibn-aqil-al-zahiri
name:
  ar: ابن عقيل الظاهري
  en: Ibn Aqil al-Zahiri
prominence: 2
school: zahiri
regions:
  - najd
aliases:
  kunya:
    - أبو عبد الرحمن
ids:
  shamela: 692
review:
  status: model-labelled
