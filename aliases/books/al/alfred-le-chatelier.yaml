- id: al-ghara-ala-al-alam-al-islami
  name:
    ar: الغارة على العالم الإسلامي
    en: al-Ghara ala al-Alam al-Islami
  language: fr
  genres:
    - general
  prominence: 2
  editions:
    - shamela: 96607
      publisher: منشورات العصر الحديث
      year: 1387
  review:
    status: model-labelled
