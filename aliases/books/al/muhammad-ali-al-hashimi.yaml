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
      publisher: دار البشائر الإسلامية
      year: 1423/2002
  review:
    status: model-labelled
