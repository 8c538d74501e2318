- id: diwan-amir-shahi
  name:
    ar: ديوان أمير شاهي
    en: Diwan Amir Shahi
  language: fa
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/472
      for:
        - author
  review:
    status: model-labelled
