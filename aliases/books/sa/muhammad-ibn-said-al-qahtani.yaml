- id: al-wala-wa-al-bara-fi-al-islam-muhammad-ibn-said-al-qahtani
  name:
    ar: الولاء والبراء في الإسلام
    en: al-Wala wa-l-Bara fi al-Islam
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9758
      publisher: دار طيبة
      place: الرياض
  review:
    status: model-labelled
