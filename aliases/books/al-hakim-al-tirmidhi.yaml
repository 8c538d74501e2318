- id: nawadir-al-usul
  name:
    ar: نوادر الأصول في أحاديث الرسول
    en: Nawadir al-Usul
  genres:
    - hadith-collections
    - sufism
  prominence: 3
  aliases:
    short-title:
      - نوادر الأصول
    full-title:
      - نوادر الأصول في معرفة أحاديث الرسول
  editions:
    - shamela: 720
  review:
    status: model-labelled

- id: khatm-al-awliya
  name:
    ar: ختم الأولياء
    en: Khatm al-Awliya
  genres:
    - sufism
  prominence: 2
  aliases:
    popular-name:
      - سيرة الأولياء
      - ختم الولاية
    english-gloss:
      - The Seal of the Saints
  review:
    status: model-labelled
