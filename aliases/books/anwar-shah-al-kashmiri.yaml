- id: fayd-al-bari
  name:
    ar: فيض الباري على صحيح البخاري
    en: Fayd al-Bari
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - فيض الباري
  editions:
    - shamela: 98124
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled

- id: al-arf-al-shadhi
  name:
    ar: العرف الشذي شرح سنن الترمذي
    en: al-Arf al-Shadhi
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - العرف الشذي
  editions:
    - shamela: 119
  relations:
    commentary-on:
      - sunan-al-tirmidhi
  review:
    status: model-labelled
