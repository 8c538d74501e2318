- id: sharh-sahih-al-bukhari-ibn-battal
  name:
    ar: شرح صحيح البخاري لابن بطال
    en: Sharh Sahih al-Bukhari li-Ibn Battal
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - شرح صحيح البخاري
    popular-name:
      - شرح ابن بطال
  editions:
    - shamela: 10486
  relations:
    commentary-on:
      - sahih-al-bukhari
  review:
    status: model-labelled
