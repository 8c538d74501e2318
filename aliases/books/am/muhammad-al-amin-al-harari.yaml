- id: hadaiq-al-ruh-wa-al-rayhan
  name:
    ar: حدائق الروح والريحان في روابي علوم القرآن
    en: Hada'iq al-Ruh wa al-Rayhan
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - حدائق الروح والريحان
  editions:
    - shamela: 17375
  review:
    status: model-labelled

- id: al-kawkab-al-wahhaj
  name:
    ar: الكوكب الوهاج شرح صحيح مسلم
    en: al-Kawkab al-Wahhaj
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - الكوكب الوهاج
  editions:
    - shamela: 18268
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled

- id: murshid-dhawi-al-hija-wa-al-haja
  name:
    ar: مرشد ذوي الحجا والحاجة إلى سنن ابن ماجه
    en: Murshid Dhawi al-Hija wa-l-Haja
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    popular-name:
      - شرح سنن ابن ماجه للهرري
  editions:
    - shamela: 148095
  relations:
    commentary-on:
      - sunan-ibn-majah
  review:
    status: model-labelled
