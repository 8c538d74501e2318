- id: amali-al-mahamili
  name:
    ar: أمالي المحاملي
    en: Amali al-Mahamili
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 13081
      canonical: true
      reason: The fullest text among the rows.
    - shamela: 26425
      supplement: true
    - shamela: 26424
      supplement: true
  review:
    status: model-labelled
