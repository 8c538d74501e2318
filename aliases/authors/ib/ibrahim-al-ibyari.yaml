id: ibrahim-al-ibyari
name:
  ar: إبراهيم الإبياري
  en: Ibrahim al-Ibyari
died: 1414
prominence: 2
regions:
  - egypt
ids:
  shamela: 83
sources:
  - work: takmila
    at: "11"
    for:
      - name
      - died
  - work: takmila
    at: "649"
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
