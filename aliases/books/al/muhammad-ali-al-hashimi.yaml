- id: shakhsiyyat-al-muslim
  name:
    ar: شخصية المسلم كما يصوغها الإسلام في الكتاب والسنة
    en: Shakhsiyyat al-Muslim
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - شخصية المسلم
    english-title:
      - The Ideal Muslim
  editions:
    - shamela: 96265
  review:
    status: model-labelled
