id: musaid-al-tayyar
name:
  ar: مساعد الطيار
  en: Musa'id al-Tayyar
prominence: 2
regions:
  - najd
aliases:
  full:
    - مساعد بن سليمان
ids:
  shamela: 27
review:
  status: model-labelled
