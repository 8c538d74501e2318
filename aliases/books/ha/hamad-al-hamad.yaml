- id: durus-hamad-al-hamad
  name:
    ar: دروس الشيخ حمد الحمد
    en: Durus Hamad al-Hamad
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37793
  review:
    status: model-labelled

- id: sharh-zad-al-mustaqni-hamad-al-hamad
  name:
    ar: شرح زاد المستقنع
    en: Sharh Zad al-Mustaqni
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 852
  relations:
    commentary-on:
      - zad-al-mustaqni
  review:
    status: model-labelled

- id: sharh-manzumat-al-qawaid-al-fiqhiyya
  name:
    ar: شرح منظومة القواعد الفقهية للسعدي
    en: Sharh Manzumat al-Qawa'id al-Fiqhiyya
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 37791
  review:
    status: model-labelled

- id: fiqh-al-siyam-wa-al-hajj-min-dalil-al-talib
  name:
    ar: فقه الصيام والحج من دليل الطالب
    en: Fiqh al-Siyam wa-l-Hajj min Dalil al-Talib
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 36580
  relations:
    commentary-on:
      - dalil-al-talib
  review:
    status: model-labelled
