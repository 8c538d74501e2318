id: al-jubbi
name:
  ar: الجبي
  en: al-Jubbi
died: 5th century
prominence: 1
ids:
  shamela: 2695
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
