- id: minah-al-jalil
  name:
    ar: منح الجليل شرح مختصر خليل
    en: Minah al-Jalil
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - منح الجليل
  editions:
    - shamela: 21614
  relations:
    commentary-on:
      - mukhtasar-khalil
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
  review:
    status: model-labelled
