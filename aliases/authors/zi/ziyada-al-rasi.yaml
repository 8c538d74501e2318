id: ziyada-al-rasi
name:
  ar: زيادة الراسي
  en: Ziyada al-Rasi
died: 11th century
prominence: 1
ids:
  shamela: 1535
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
