- id: al-hajamat-al-mughrida-ala-al-tarikh-al-islami
  name:
    ar: الهجمات المغرضة على التاريخ الإسلامي
    en: al-Hajamat al-Mughrida ala al-Tarikh al-Islami
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 9268
      publisher: دار الصحوة
      year: 1408/1988
  review:
    status: model-labelled
