- id: asrar-al-muhibbin-fi-ramadan
  name:
    ar: أسرار المحبين في رمضان
    en: Asrar al-Muhibbin fi Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 13580
  review:
    status: model-labelled

- id: usul-al-wusul-ila-allah
  name:
    ar: أصول الوصول إلى الله تعالى
    en: Usul al-Wusul ila Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 98088
  review:
    status: model-labelled

- id: al-ukhuwwa-ayyuha-al-ikhwa
  name:
    ar: الأخوة أيها الإخوة
    en: al-Ukhuwwa Ayyuha al-Ikhwa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 98127
  review:
    status: model-labelled

- id: al-uns-bi-dhikr-allah
  name:
    ar: الأنس بذكر الله
    en: al-Uns bi-Dhikr Allah
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 97958
  review:
    status: model-labelled

- id: kayfa-atub
  name:
    ar: كيف أتوب
    en: Kayfa Atub
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 98089
  review:
    status: model-labelled

- id: muntalaqat-talib-al-ilm
  name:
    ar: منطلقات طالب العلم
    en: Muntalaqat Talib al-Ilm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 98137
  review:
    status: model-labelled
