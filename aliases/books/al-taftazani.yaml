- id: sharh-al-aqaid-al-nasafiyya
  name:
    ar: شرح العقائد النسفية
    en: Sharh al-Aqa'id al-Nasafiyya
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - شرح العقائد
    english-title:
      - A Commentary on the Creed of Islam
  relations:
    commentary-on:
      - al-aqaid-al-nasafiyya
  review:
    status: model-labelled

- id: sharh-al-maqasid
  name:
    ar: شرح المقاصد
    en: Sharh al-Maqasid
  genres:
    - creed
  prominence: 3
  aliases:
    full-title:
      - شرح المقاصد في علم الكلام
  review:
    status: model-labelled

- id: al-talwih
  name:
    ar: التلويح على التوضيح
    en: al-Talwih ala al-Tawdih
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - التلويح
    full-title:
      - التلويح إلى كشف حقائق التنقيح
    popular-name:
      - شرح التلويح على التوضيح
  editions:
    - shamela: 9508
  relations:
    gloss-on:
      - al-tawdih-sadr-al-sharia
  review:
    status: model-labelled

- id: mukhtasar-al-maani
  name:
    ar: مختصر المعاني
    en: Mukhtasar al-Ma'ani
  genres:
    - rhetoric
  prominence: 3
  aliases:
    popular-name:
      - مختصر السعد
  relations:
    commentary-on:
      - talkhis-al-miftah
  note: "Shamela has no separate copy, but has a gloss on it: Hashiyat al-Dasuqi ala Mukhtasar al-Ma'ani."
  review:
    status: model-labelled

- id: al-mutawwal
  name:
    ar: المطول
    en: al-Mutawwal
  genres:
    - rhetoric
  prominence: 3
  aliases:
    full-title:
      - المطول شرح تلخيص المفتاح
  relations:
    commentary-on:
      - talkhis-al-miftah
  review:
    status: model-labelled

- id: tahdhib-al-mantiq
  name:
    ar: تهذيب المنطق والكلام
    en: Tahdhib al-Mantiq wa al-Kalam
  genres:
    - logic
    - creed
  prominence: 3
  aliases:
    short-title:
      - تهذيب المنطق
  review:
    status: model-labelled
