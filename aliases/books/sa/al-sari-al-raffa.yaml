- id: al-muhibb-wa-al-mahbub
  name:
    ar: المحب والمحبوب والمشموم والمشروب
    en: al-Muhibb wa-l-Mahbub
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 731
  ids:
    openiti: 0362SariRaffa.MuhibbWaMahbub
  review:
    status: model-labelled
