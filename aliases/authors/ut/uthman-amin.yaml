id: uthman-amin
name:
  ar: عثمان أمين
  en: Uthman Amin
died: 1398
prominence: 2
regions:
  - egypt
ids:
  shamela: 2004
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
