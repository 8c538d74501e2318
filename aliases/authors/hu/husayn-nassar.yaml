id: husayn-nassar
name:
  ar: حسين نصار
  en: Husayn Nassar
died: 1439
prominence: 2
regions:
  - egypt
ids:
  shamela: 16
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
