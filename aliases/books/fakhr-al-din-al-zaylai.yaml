- id: tabyin-al-haqaiq
  name:
    ar: تبيين الحقائق شرح كنز الدقائق
    en: Tabyin al-Haqa'iq
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - تبيين الحقائق
  editions:
    - shamela: 23023
  relations:
    commentary-on:
      - kanz-al-daqaiq
  review:
    status: model-labelled
