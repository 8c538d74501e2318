id: general
name:
  ar: كتب عامة
  en: General Books
  translit: Kutub Amma
prominence: 2
aliases:
  known-as:
    - عامة
    - General
    - Miscellaneous
  sub-topic:
    - الدعوة
    - الثقافة الإسلامية
    - الفكر الإسلامي
    - التربية
    - Islamic thought
    - Preaching
    - Education
ids:
  shamela: 39
review:
  status: model-labelled
