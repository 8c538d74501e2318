- id: al-hawi-fi-al-tibb
  name:
    ar: الحاوي في الطب
    en: al-Hawi fi al-Tibb
    translit: al-Ḥāwī fī al-ṭibb
  genres:
    - medicine
  prominence: 3
  aliases:
    short-title:
      - الحاوي
    english-gloss:
      - The Comprehensive Book on Medicine
      - Liber Continens
  editions:
    - shamela: 10704
      publisher: دار إحياء التراث العربي
  ids:
    openiti: 0313IbnZakariyyaRazi.HawiFiTibb
  review:
    status: model-labelled

- id: al-mansuri-fi-al-tibb
  name:
    ar: المنصوري في الطب
    en: al-Mansuri fi al-Tibb
  genres:
    - medicine
  prominence: 2
  aliases:
    popular-name:
      - الطب المنصوري
    english-gloss:
      - Liber ad Almansorem
  review:
    status: model-labelled

- id: al-judari-wa-al-hasba
  name:
    ar: كتاب الجدري والحصبة
    en: Kitab al-Judari wa al-Hasba
  genres:
    - medicine
  prominence: 2
  aliases:
    english-title:
      - A Treatise on the Small-Pox and Measles
  review:
    status: model-labelled

- id: rasail-falsafiyya-al-razi
  name:
    ar: رسائل فلسفية
    en: Rasa'il Falsafiyya
  genres:
    - philosophy
  prominence: 2
  editions:
    - shamela: 12834
      publisher: دار الآفاق الجديدة
  review:
    status: model-labelled

- id: man-la-yahduruhu-al-tabib
  name:
    ar: من لا يحضره الطبيب
    en: Man La Yahduruhu al-Tabib
  genres:
    - medicine
  prominence: 2
  review:
    status: model-labelled

- id: bur-al-saa
  name:
    ar: برء الساعة
    en: Bur al-Sa'a
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Cure in an Hour
  review:
    status: model-labelled

- id: al-shukuk-ala-jalinus
  name:
    ar: الشكوك على جالينوس
    en: al-Shukuk ala Jalinus
  genres:
    - medicine
  prominence: 2
  aliases:
    english-gloss:
      - Doubts about Galen
  review:
    status: model-labelled
