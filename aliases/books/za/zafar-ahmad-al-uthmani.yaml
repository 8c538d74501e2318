- id: ila-al-sunan
  name:
    ar: إعلاء السنن
    en: I'la al-Sunan
    translit: Iʻlāʼ al-sunan
  genres:
    - hadith-commentary
    - hanafi-fiqh
  prominence: 3
  review:
    status: model-labelled
