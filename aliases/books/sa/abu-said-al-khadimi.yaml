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
      publisher: مطبعة الحلبي
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  ids:
    openiti: 1156IbnMuhammadAbuSacidKhadimi.BariqaMahmudiyya
  review:
    status: model-labelled
