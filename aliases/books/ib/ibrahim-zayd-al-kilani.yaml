- id: al-ray-al-amm-fi-al-mujtama-al-islami
  name:
    ar: الرأي العام في المجتمع الإسلامي
    en: al-Ra'y al-Amm fi al-Mujtama al-Islami
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10378
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1404/1984
  review:
    status: model-labelled
