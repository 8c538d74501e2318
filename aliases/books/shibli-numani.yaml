- id: sirat-al-nabi-shibli
  name:
    ar: سيرة النبي لشبلي النعماني
    en: Sirat al-Nabi li-Shibli al-Nu'mani
  genres:
    - sira
  prominence: 3
  note: In Urdu; completed by Sulayman Nadwi.
  review:
    status: model-labelled
