- id: tafsir-al-thalabi
  name:
    ar: الكشف والبيان عن تفسير القرآن
    en: al-Kashf wa al-Bayan
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الكشف والبيان
    popular-name:
      - تفسير الثعلبي
  editions:
    - shamela: 18686
      publisher: دار التفسير
      canonical: true
      reason: A critical edition.
    - shamela: 23578
  review:
    status: model-labelled

- id: arais-al-majalis
  name:
    ar: عرائس المجالس في قصص الأنبياء
    en: Ara'is al-Majalis
  genres:
    - history
  prominence: 3
  aliases:
    short-title:
      - عرائس المجالس
    popular-name:
      - قصص الأنبياء
    english-title:
      - Lives of the Prophets
  review:
    status: model-labelled
