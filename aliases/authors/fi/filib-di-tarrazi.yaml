id: filib-di-tarrazi
name:
  ar: فيليب دي طرازي
  en: Filib Di Tarrazi
  translit: Fīlīb dī Ṭarrāzī
died: 1375
prominence: 2
fields:
  - historian
regions:
  - syria
ids:
  openiti: 1375FilibDiTarrazi
sources:
  - work: openiti
    at: 1375FilibDiTarrazi
    for:
      - name
      - died
review:
  status: model-labelled
