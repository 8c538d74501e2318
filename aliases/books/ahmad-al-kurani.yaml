- id: al-kawthar-al-jari
  name:
    ar: الكوثر الجاري إلى رياض أحاديث البخاري
    en: al-Kawthar al-Jari
  genres:
    - hadith-commentary
  prominence: 2
  aliases:
    short-title:
      - الكوثر الجاري
  editions:
    - shamela: 16584
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
