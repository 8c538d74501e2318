id: uthman-amin
name:
  ar: عثمان أمين
  en: Uthman Amin
born: 1326
died: 1398
prominence: 2
regions:
  - egypt
ids:
  shamela: 2004
sources:
  - work: takmila
    at: "369"
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
