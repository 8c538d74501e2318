id: alfred-le-chatelier
name:
  ar: ألفريد لوشاتليه
  en: Alfred Le Chatelier
died: 1348
prominence: 1
aliases:
  exonym:
    - Alfred Le Chatelier
ids:
  shamela: 2549
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
