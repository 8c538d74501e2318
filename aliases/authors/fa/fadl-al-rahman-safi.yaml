id: fadl-al-rahman-safi
name:
  ar: فضل الرحمن صافي
  en: Fadl al-Rahman Safi
died: 1442
prominence: 1
ids:
  shamela: 177
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
