- id: mughni-al-labib
  name:
    ar: مغني اللبيب عن كتب الأعاريب
    en: Mughni al-Labib
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - مغني اللبيب
  editions:
    - shamela: 6972
  review:
    status: model-labelled

- id: qatr-al-nada
  name:
    ar: قطر الندى وبل الصدى
    en: Qatr al-Nada
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - قطر الندى
    popular-name:
      - متن قطر الندى
  editions:
    - shamela: 11376
  review:
    status: model-labelled

- id: sharh-qatr-al-nada
  name:
    ar: شرح قطر الندى وبل الصدى
    en: Sharh Qatr al-Nada
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - شرح قطر الندى
  editions:
    - shamela: 6970
  relations:
    commentary-on:
      - qatr-al-nada
  review:
    status: model-labelled

- id: shudhur-al-dhahab
  name:
    ar: شذور الذهب في معرفة كلام العرب
    en: Shudhur al-Dhahab
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شذور الذهب
    popular-name:
      - متن شذور الذهب
  editions:
    - shamela: 96770
  review:
    status: model-labelled

- id: sharh-shudhur-al-dhahab
  name:
    ar: شرح شذور الذهب
    en: Sharh Shudhur al-Dhahab
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 6969
  relations:
    commentary-on:
      - shudhur-al-dhahab
  review:
    status: model-labelled

- id: awdah-al-masalik
  name:
    ar: أوضح المسالك إلى ألفية ابن مالك
    en: Awdah al-Masalik
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - أوضح المسالك
  editions:
    - shamela: 11825
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  review:
    status: model-labelled

- id: al-irab-an-qawaid-al-irab
  name:
    ar: الإعراب عن قواعد الإعراب
    en: al-I'rab an Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - قواعد الإعراب
  note: "Shamela has no separate copy, but has a commentary on it: Musil al-Tullab."
  review:
    status: model-labelled

- id: nukat-al-irab-ibn-hisham
  name:
    ar: نكت الإعراب
    en: Nukat al-I'rab
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - قواعد الإعراب ونزهة الطلاب
  editions:
    - shamela: 5352
  review:
    status: model-labelled
