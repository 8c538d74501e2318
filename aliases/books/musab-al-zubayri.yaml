- id: nasab-quraysh
  name:
    ar: نسب قريش
    en: Nasab Quraysh
  genres:
    - genealogy
  prominence: 3
  editions:
    - shamela: 2922
  review:
    status: model-labelled
