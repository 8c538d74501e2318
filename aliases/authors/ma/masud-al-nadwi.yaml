id: masud-al-nadwi
name:
  ar: مسعود الندوي
  en: Mas'ud al-Nadwi
died: 1373
prominence: 1
regions:
  - south-asia
aliases:
  known-as:
    - مسعود عالم الندوي
ids:
  shamela: 2168
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled
