- id: diwan-safi-al-din-al-hilli
  name:
    ar: ديوان صفي الدين الحلي
    en: Diwan Safi al-Din al-Hilli
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/582
      for:
        - author
  review:
    status: model-labelled
