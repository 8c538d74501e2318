- id: bina-al-mujtama-al-islami
  name:
    ar: بناء المجتمع الإسلامي
    en: Bina al-Mujtama al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 11075
      publisher: دار الشروق
      year: 1418/1998
  review:
    status: model-labelled
