- id: minah-al-jalil
  name:
    ar: منح الجليل شرح مختصر خليل
    en: Minah al-Jalil
    translit: Minaḥ al-Jalīl sharḥ Mukhtaṣar Khalīl
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - منح الجليل
  editions:
    - shamela: 21614
      publisher: دار الفكر
  relations:
    commentary-on:
      - mukhtasar-khalil
  ids:
    openiti: 1299MuhammadCulayshMaliki.MinahJalil
  review:
    status: model-labelled

- id: fath-al-ali-al-malik
  name:
    ar: فتح العلي المالك في الفتوى على مذهب الإمام مالك
    en: Fath al-Ali al-Malik
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - فتح العلي المالك
    popular-name:
      - فتاوى عليش
  editions:
    - shamela: 21688
      publisher: دار المعرفة
  ids:
    openiti: 1299MuhammadCulayshMaliki.FathCali
  review:
    status: model-labelled
