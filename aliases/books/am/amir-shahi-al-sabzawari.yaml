- id: diwan-amir-shahi
  name:
    ar: ديوان أمير شاهي
    en: Diwan Amir Shahi
  language: fa
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
