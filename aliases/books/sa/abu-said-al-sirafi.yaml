- id: sharh-kitab-sibawayh-al-sirafi
  name:
    ar: شرح كتاب سيبويه
    en: Sharh Kitab Sibawayh
    translit: Sharḥ Kitāb Sībawayh
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 17726
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0368AbuSacidSirafi.SharhKitabSibawayhi
  review:
    status: model-labelled

- id: akhbar-al-nahwiyyin-al-basriyyin
  name:
    ar: أخبار النحويين البصريين
    en: Akhbar al-Nahwiyyin al-Basriyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 26338
  ids:
    openiti: 0368AbuSacidSirafi.AkhbarNahwiyyin
  review:
    status: model-labelled

- id: fawait-kitab-sibawayh
  name:
    ar: فوائت كتاب سيبويه
    en: Fawa'it Kitab Sibawayh
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 18283
  relations:
    study-of:
      - kitab-sibawayh
  ids:
    openiti: 0368AbuSacidSirafi.FawaitKitabSibawayhi
  review:
    status: model-labelled
