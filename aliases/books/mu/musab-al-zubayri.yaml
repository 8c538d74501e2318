- id: nasab-quraysh
  name:
    ar: نسب قريش
    en: Nasab Quraysh
    translit: Nasab Quraysh
  genres:
    - genealogy
  prominence: 3
  aliases:
    english-gloss:
      - The Genealogy of Quraysh
  editions:
    - shamela: 2922
      publisher: دار المعارف
  ids:
    openiti: 0236AbuCabdAllahZubayri.NasabQuraysh
  review:
    status: model-labelled
