- id: al-itiqad-al-qadiri
  name:
    ar: الاعتقاد القادري
    en: al-I'tiqad al-Qadiri
  genres:
    - creed
  prominence: 2
  aliases:
    english-gloss:
      - The Qadiri Creed
  editions:
    - shamela: 26421
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
    - shamela: 1550
  review:
    status: model-labelled

- id: nukat-al-quran-al-dalla-ala-al-bayan
  name:
    ar: نكت القرآن الدالة على البيان في أنواع العلوم والأحكام
    en: Nukat al-Qur'an al-Dalla ala al-Bayan
  genres:
    - tafsir
    - quranic-sciences
  prominence: 2
  aliases:
    short-title:
      - نكت القرآن
    popular-name:
      - النكت الدالة على البيان
  editions:
    - shamela: 9065
  ids:
    openiti: 0360IbnCaliQassab.NukatDalla
  review:
    status: model-labelled
