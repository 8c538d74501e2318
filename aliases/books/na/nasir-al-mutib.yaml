- id: qabasat-min-hady-al-nabi-fi-ramadan
  name:
    ar: قبسات من هدي النبي في رمضان
    en: Qabasat min Hady al-Nabi fi Ramadan
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 96276
  review:
    status: model-labelled
