- id: tarikh-al-tamaddun-al-islami
  name:
    ar: تاريخ التمدن الإسلامي
    en: Tarikh al-Tamaddun al-Islami
  genres:
    - history
  prominence: 3
  review:
    status: model-labelled
