- id: sharh-sahih-al-bukhari-ibn-battal
  name:
    ar: شرح صحيح البخاري لابن بطال
    en: Sharh Sahih al-Bukhari li-Ibn Battal
    translit: Sharḥ Ṣaḥīḥ al-Bukhārī li-Ibn Baṭṭāl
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
      editor: أبو تميم ياسر بن إبراهيم
      publisher: مكتبة الرشد
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0449IbnBattalQurtubi.SharhSahihBukhari
  review:
    status: model-labelled
