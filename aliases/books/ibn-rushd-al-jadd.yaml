- id: al-bayan-wa-al-tahsil
  name:
    ar: البيان والتحصيل
    en: al-Bayan wa al-Tahsil
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    full-title:
      - البيان والتحصيل والشرح والتوجيه والتعليل لمسائل المستخرجة
  editions:
    - shamela: 21751
  relations:
    commentary-on:
      - al-utbiyya
  review:
    status: model-labelled

- id: al-muqaddimat-al-mumahhidat
  name:
    ar: المقدمات الممهدات
    en: al-Muqaddimat al-Mumahhidat
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    popular-name:
      - مقدمات ابن رشد
  editions:
    - shamela: 21735
  relations:
    study-of:
      - al-mudawwana
  review:
    status: model-labelled

- id: masail-ibn-rushd
  name:
    ar: مسائل أبي الوليد ابن رشد
    en: Masa'il Abi al-Walid Ibn Rushd
  genres:
    - fatwas
    - maliki-fiqh
  prominence: 2
  aliases:
    popular-name:
      - فتاوى ابن رشد
  editions:
    - shamela: 14310
  review:
    status: model-labelled
