id: al-khalidiyyan
name:
  ar: الخالديان
  en: al-Khalidiyyan
prominence: 2
aliases:
  known-as:
    - الخالديين
    - أبو بكر الخالدي
    - أبو عثمان الخالدي
ids:
  shamela: 869
note: Two brothers who wrote together, Abu Bakr Muhammad and Abu Uthman Sa'id, sons of Hashim; they died in different years.
review:
  status: model-labelled
