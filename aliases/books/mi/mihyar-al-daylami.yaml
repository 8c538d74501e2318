- id: diwan-mihyar-al-daylami
  name:
    ar: ديوان مهيار الديلمي
    en: Diwan Mihyar al-Daylami
  genres:
    - poetry
  prominence: 2
  review:
    status: model-labelled
