- id: khamsat-amir-khusraw
  name:
    ar: خمسة أمير خسرو
    en: Khamsat Amir Khusraw
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
