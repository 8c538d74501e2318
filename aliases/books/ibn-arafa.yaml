- id: al-mukhtasar-al-fiqhi-ibn-arafa
  name:
    ar: المختصر الفقهي
    en: al-Mukhtasar al-Fiqhi
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مختصر ابن عرفة
  editions:
    - shamela: 16968
  review:
    status: model-labelled

- id: tafsir-ibn-arafa
  name:
    ar: تفسير ابن عرفة
    en: Tafsir Ibn Arafa
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 96753
      canonical: true
      reason: The fuller of the two rows.
    - shamela: 67
  review:
    status: model-labelled
