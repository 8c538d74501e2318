- id: islah-al-faqih
  name:
    ar: إصلاح الفقيه فصول في الإصلاح الفقهي
    en: Islah al-Faqih
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 198
  review:
    status: model-labelled

- id: al-majalis-al-fiqhiyya
  name:
    ar: المجالس الفقهية
    en: al-Majalis al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 204
  review:
    status: model-labelled
