- id: al-wafi-bi-al-wafayat
  name:
    ar: الوافي بالوفيات
    en: al-Wafi bi-al-Wafayat
  genres:
    - biography
  prominence: 4
  editions:
    - shamela: 6677
  review:
    status: model-labelled

- id: ayan-al-asr
  name:
    ar: أعيان العصر وأعوان النصر
    en: A'yan al-Asr
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - أعيان العصر
  editions:
    - shamela: 131
  review:
    status: model-labelled
