- id: al-munawwar-fi-rajih-al-muharrar
  name:
    ar: المنور في راجح المحرر
    en: al-Munawwar fi Rajih al-Muharrar
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 16952
  ids:
    openiti: 0749TaqiDinAdami.Munawwar
  review:
    status: model-labelled
