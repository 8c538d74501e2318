- id: manzumat-al-maqsur-wa-al-mamdud
  name:
    ar: منظومة المقصور والممدود
    en: Manzumat al-Maqsur wa-l-Mamdud
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 14568
  ids:
    openiti: 0780IbnJabirAndalusi.ManzumatMaqsur
  review:
    status: model-labelled
