- id: ijma-al-salaf-fi-al-itiqad
  name:
    ar: إجماع السلف في الاعتقاد كما حكاه حرب الكرماني
    en: Ijma al-Salaf fi al-I'tiqad
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 121
      editor: أسعد بن فتحي الزعتري
      publisher: دار الإمام أحمد
      place: القاهرة
      year: 1432/2011
  relations:
    part-of:
      - masail-harb-al-kirmani
  review:
    status: model-labelled

- id: masail-harb-al-kirmani
  name:
    ar: مسائل حرب الكرماني
    en: Masa'il Harb al-Kirmani
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - مسائل حرب
  editions:
    - shamela: 12527
      editor: فايز بن أحمد بن حامد حابس
      publisher: جامعة أم القرى
      volumes: 3
      canonical: true
      reason: The part from the chapter on marriage to the end of the book.
    - shamela: 13977
      editor: عامر بهجت
      supplement: true
    - shamela: 17844
      editor: محمد بن عبد الله السريع
      publisher: مؤسسة الريان
      place: بيروت
      year: 1434/2013
      volumes: 1
      supplement: true
    - shamela: 13262
      editor: أحمد بن علي الغامدي
      year: 1433/2012
      supplement: true
  ids:
    openiti: 0280IbnIsmacilKirmani.MasailHarb
  sources:
    - work: openiti
      at: 0280IbnIsmacilKirmani.MasailHarb
      for:
        - author
    - work: shamela
      at: "12527"
      for:
        - name
        - author
  review:
    status: model-labelled
