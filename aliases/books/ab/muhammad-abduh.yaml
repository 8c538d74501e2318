- id: risalat-al-tawhid
  name:
    ar: رسالة التوحيد
    en: Risalat al-Tawhid
    translit: Risālat al-tawḥīd
  genres:
    - creed
  prominence: 3
  aliases:
    popular-name:
      - التوحيد لمحمد عبده
    english-title:
      - The Theology of Unity
    english-gloss:
      - Treatise on the Oneness of God
  translations:
    - language: fr
      title: "Rissalat al Tawhid: exposé de la religion musulmane"
    - language: tr
      title: Tevhid Risalesi
    - language: id
      title: Risalah Tauhid
  editions:
    - shamela: 6392
      publisher: دار الكتاب العربي
  ids:
    openiti: 1323MuhammadCabduh.RisalatTawhid
  sources:
    - work: kahhala
      at: 10/272
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-islam-wa-al-nasraniyya
  name:
    ar: الإسلام والنصرانية مع العلم والمدنية
    en: al-Islam wa-l-Nasraniyya
  genres:
    - general
  prominence: 2
  review:
    status: model-labelled

- id: sharh-nahj-al-balagha-li-muhammad-abduh
  name:
    ar: شرح نهج البلاغة لمحمد عبده
    en: Sharh Nahj al-Balagha li-Muhammad Abduh
    translit: Sharḥ Nahj al-balāghah li-Muḥammad ʻAbduh
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - nahj-al-balagha
  ids:
    openiti: 1323MuhammadCabduh.SharhNahjBalagha
  sources:
    - work: openiti
      at: 1323MuhammadCabduh.SharhNahjBalagha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-islam-wa-l-radd-ala-muntaqidih
  name:
    ar: الإسلام والرد على منتقديه
    en: al-Islam wa-l-Radd ala Muntaqidih
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 10/272
      for:
        - name
        - author
  review:
    status: model-labelled
