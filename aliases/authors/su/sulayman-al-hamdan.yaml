id: sulayman-al-hamdan
name:
  ar: سليمان الحمدان
  en: Sulayman al-Hamdan
born: 1322
died: 1397
prominence: 1
aliases:
  full:
    - سليمان بن عبد الرحمن
ids:
  shamela: 2980
sources:
  - work: takmila
    at: "216"
    for:
      - name
      - aliases
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
