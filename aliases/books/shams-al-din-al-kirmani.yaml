- id: al-kawakib-al-darari
  name:
    ar: الكواكب الدراري في شرح صحيح البخاري
    en: al-Kawakib al-Darari
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الكواكب الدراري
    popular-name:
      - شرح الكرماني
  editions:
    - shamela: 13605
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
