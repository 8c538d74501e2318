- id: dirasat-an-muqaddimat-ibn-khaldun
  name:
    ar: دراسات عن مقدمة ابن خلدون
    en: Dirasat an Muqaddimat Ibn Khaldun
  genres:
    - history
  prominence: 2
  review:
    status: model-labelled
