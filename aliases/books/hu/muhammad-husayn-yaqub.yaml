- id: asrar-al-muhibbin-fi-ramadan
  name:
    ar: أسرار المحبين في رمضان
    en: Asrar al-Muhibbin fi Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 13580
      publisher: مكتبة التقوى
      year: 1426/2005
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
      publisher: المكتبة التوفيقية
      place: القاهرة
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
      publisher: المكتبة الإسلامية
      place: القاهرة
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
      publisher: مكتبة سوق الآخرة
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
      publisher: مكتبة الصحابة
      year: 1420/2000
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
      publisher: المكتبة الإسلامية
      place: القاهرة
      year: 1422/2002
  review:
    status: model-labelled
