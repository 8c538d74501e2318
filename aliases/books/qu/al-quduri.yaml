- id: mukhtasar-al-quduri
  name:
    ar: مختصر القدوري
    en: Mukhtasar al-Quduri
    translit: Mukhtaṣar al-Qudūrī
  genres:
    - hanafi-fiqh
  prominence: 4
  aliases:
    popular-name:
      - متن القدوري
      - القدوري
    english-title:
      - The Mukhtasar al-Quduri
    english-gloss:
      - The Compendium of al-Quduri
  editions:
    - shamela: 124336
  ids:
    openiti: 0428AbuHusaynQuduri.Mukhtasar
  review:
    status: model-labelled

- id: al-tajrid-al-quduri
  name:
    ar: التجريد
    en: al-Tajrid
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 17768
  ids:
    openiti: 0428AbuHusaynQuduri.Tajrid
  review:
    status: model-labelled

- id: sharh-mukhtasar-al-karkhi
  name:
    ar: شرح مختصر الكرخي
    en: Sharh Mukhtasar al-Karkhi
  genres:
    - hanafi-fiqh
  prominence: 2
  editions:
    - shamela: 30052
  relations:
    commentary-on:
      - mukhtasar-al-karkhi
  review:
    status: model-labelled
