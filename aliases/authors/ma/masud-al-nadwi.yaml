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
  - work: kahhala
    at: 12/232
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
