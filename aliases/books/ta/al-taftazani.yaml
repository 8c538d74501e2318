- id: sharh-al-aqaid-al-nasafiyya
  name:
    ar: شرح العقائد النسفية
    en: Sharh al-Aqa'id al-Nasafiyya
    translit: Sharḥ al-ʻAqāʼid al-Nasafīyah
  genres:
    - creed
  prominence: 4
  aliases:
    short-title:
      - شرح العقائد
    english-title:
      - A Commentary on the Creed of Islam
    english-gloss:
      - Commentary on the Creed of al-Nasafi
  translations:
    - language: tr
      title: Kelâm İlmi ve İslâm Akâidi
  relations:
    commentary-on:
      - al-aqaid-al-nasafiyya
  review:
    status: model-labelled

- id: sharh-al-maqasid
  name:
    ar: شرح المقاصد
    en: Sharh al-Maqasid
    translit: Sharḥ al-Maqāṣid
  genres:
    - creed
  prominence: 3
  aliases:
    full-title:
      - شرح المقاصد في علم الكلام
  ids:
    openiti: 0792IbnCumarTaftazani.SharhMaqasid
  review:
    status: model-labelled

- id: al-talwih
  name:
    ar: التلويح على التوضيح
    en: al-Talwih ala al-Tawdih
    translit: al-Talwīḥ ʻalá al-Tawḍīḥ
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
      publisher: مكتبة صبيح
  relations:
    gloss-on:
      - al-tawdih-sadr-al-sharia
  ids:
    openiti: 0792IbnCumarTaftazani.TalwihCalaTawdih
  review:
    status: model-labelled

- id: mukhtasar-al-maani
  name:
    ar: مختصر المعاني
    en: Mukhtasar al-Ma'ani
    translit: Mukhtaṣar al-maʻānī
  genres:
    - rhetoric
  prominence: 3
  aliases:
    popular-name:
      - مختصر السعد
  relations:
    commentary-on:
      - talkhis-al-miftah
  ids:
    openiti: 0792IbnCumarTaftazani.MukhtasarMacani
  note: "Shamela has no separate copy, but has a gloss on it: Hashiyat al-Dasuqi ala Mukhtasar al-Ma'ani."
  review:
    status: model-labelled

- id: al-mutawwal
  name:
    ar: المطول
    en: al-Mutawwal
    translit: al-Muṭawwal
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
    translit: Tahdhīb al-manṭiq wa-al-kalām
  genres:
    - logic
    - creed
  prominence: 3
  aliases:
    short-title:
      - تهذيب المنطق
  review:
    status: model-labelled
