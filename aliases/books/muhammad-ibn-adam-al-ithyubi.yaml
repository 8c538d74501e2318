- id: dhakhirat-al-uqba
  name:
    ar: ذخيرة العقبى في شرح المجتبى
    en: Dhakhirat al-Uqba
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - ذخيرة العقبى
  editions:
    - shamela: 12888
  relations:
    commentary-on:
      - sunan-al-nasai
  review:
    status: model-labelled

- id: al-bahr-al-muhit-al-thajjaj
  name:
    ar: البحر المحيط الثجاج في شرح صحيح الإمام مسلم بن الحجاج
    en: al-Bahr al-Muhit al-Thajjaj
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - البحر المحيط الثجاج
  editions:
    - shamela: 148870
  relations:
    commentary-on:
      - sahih-muslim
  review:
    status: model-labelled
