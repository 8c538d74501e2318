- id: al-rawda-al-nadiyya
  name:
    ar: الروضة الندية شرح الدرر البهية
    en: al-Rawda al-Nadiyya
  genres:
    - general-fiqh
  prominence: 3
  aliases:
    short-title:
      - الروضة الندية
  editions:
    - shamela: 7444
      publisher: المعرفة
      canonical: true
      reason: The commentary by itself, without later annotation.
    - shamela: 9293
  relations:
    commentary-on:
      - al-durar-al-bahiyya-al-shawkani
  review:
    status: model-labelled

- id: abjad-al-ulum
  name:
    ar: أبجد العلوم
    en: Abjad al-Ulum
  genres:
    - bibliography
  prominence: 2
  editions:
    - shamela: 9579
  review:
    status: model-labelled

- id: fath-al-bayan
  name:
    ar: فتح البيان في مقاصد القرآن
    en: Fath al-Bayan
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - فتح البيان
    popular-name:
      - تفسير القنوجي
  editions:
    - shamela: 37458
  review:
    status: model-labelled
