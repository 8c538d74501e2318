- id: ihya-al-sunna-ibn-fudi
  name:
    ar: إحياء السنة وإخماد البدعة
    en: Ihya al-Sunna wa Ikhmad al-Bid'a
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
