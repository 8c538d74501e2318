- id: al-tamhid-li-sharh-kitab-al-tawhid
  name:
    ar: التمهيد لشرح كتاب التوحيد
    en: al-Tamhid li-Sharh Kitab al-Tawhid
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 4426
  relations:
    commentary-on:
      - kitab-al-tawhid-ibn-abd-al-wahhab
  review:
    status: model-labelled

- id: ithaf-al-sail
  name:
    ar: إتحاف السائل بما في الطحاوية من مسائل
    en: Ithaf al-Sa'il bi-ma fi al-Tahawiyya min Masa'il
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - شرح العقيدة الطحاوية لصالح آل الشيخ
  editions:
    - shamela: 934
  relations:
    commentary-on:
      - al-aqida-al-tahawiyya
  review:
    status: model-labelled
