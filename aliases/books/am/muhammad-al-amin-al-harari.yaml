- id: hadaiq-al-ruh-wa-al-rayhan
  name:
    ar: حدائق الروح والريحان في روابي علوم القرآن
    en: Hada'iq al-Ruh wa-l-Rayhan
  genres:
    - tafsir
  prominence: 2
  aliases:
    short-title:
      - حدائق الروح والريحان
  editions:
    - shamela: 17375
      editor: هاشم محمد علي بن حسين مهدي
      publisher: دار طوق النجاة
      place: بيروت
      year: 1421/2001
      volumes: 33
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
      publisher: دار المنهاج
      year: 1430/2009
      volumes: 26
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
      editor: هاشم محمد علي حسين مهدي
      publisher: دار المنهاج
      place: جدة
      year: 1439/2018
      volumes: 26
  relations:
    commentary-on:
      - sunan-ibn-majah
  review:
    status: model-labelled
