- id: bariqa-mahmudiyya
  name:
    ar: بريقة محمودية في شرح طريقة محمدية
    en: Bariqa Mahmudiyya
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - بريقة محمودية
      - البريقة
  editions:
    - shamela: 21654
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  review:
    status: model-labelled
