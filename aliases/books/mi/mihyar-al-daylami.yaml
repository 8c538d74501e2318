- id: diwan-mihyar-al-daylami
  name:
    ar: ديوان مهيار الديلمي
    en: Diwan Mihyar al-Daylami
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/486
      for:
        - author
  review:
    status: model-labelled
