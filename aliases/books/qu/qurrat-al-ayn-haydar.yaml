- id: ag-ka-darya
  name:
    ar: آك كا دريا
    en: Ag ka Darya
  language: ur
  genres:
    - literature
  prominence: 2
  aliases:
    english-title:
      - River of Fire
  review:
    status: model-labelled
