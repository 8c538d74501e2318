- id: al-mujtama-wa-al-usra-fi-al-islam
  name:
    ar: المجتمع والأسرة في الإسلام
    en: al-Mujtama wa-l-Usra fi al-Islam
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 8538
      publisher: دار عالم الكتب للطباعة والنشر
      year: 1421/2000
  review:
    status: model-labelled
