- id: kashf-al-niqab-an-muallafat-al-ashab
  name:
    ar: كشف النقاب عن مؤلفات الأصحاب
    en: Kashf al-Niqab an Mu'allafat al-Ashab
  genres:
    - bibliography
  prominence: 1
  editions:
    - shamela: 147066
  review:
    status: model-labelled
