- id: ihya-al-sunna-ibn-fudi
  name:
    ar: إحياء السنة وإخماد البدعة
    en: Ihya al-Sunna wa-Ikhmad al-Bid'a
    translit: Iḥyāʼ al-sunnah wa-ikhmād al-bidʻah
  genres:
    - general-fiqh
    - creed
  prominence: 3
  aliases:
    short-title:
      - إحياء السنة
    english-gloss:
      - The Revival of the Sunna and the Extinguishing of Innovation
  review:
    status: model-labelled

- id: bayan-wujub-al-hijra
  name:
    ar: بيان وجوب الهجرة على العباد
    en: Bayan Wujub al-Hijra ala al-Ibad
  genres:
    - governance
  prominence: 2
  aliases:
    short-title:
      - بيان وجوب الهجرة
  review:
    status: model-labelled

- id: nur-al-albab
  name:
    ar: نور الألباب
    en: Nur al-Albab
  genres:
    - piety
  prominence: 2
  review:
    status: model-labelled

- id: kitab-al-farq-bayn-wilayat-ahl-al-islam
  name:
    ar: كتاب الفرق بين ولاية أهل الإسلام وبين ولاية أهل الكفر
    en: Kitab al-Farq bayn Wilayat Ahl al-Islam
  genres:
    - governance
  prominence: 2
  review:
    status: model-labelled
