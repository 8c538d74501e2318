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
      place: الرياض
      year: 1423/2003
      volumes: 10
  relations:
    commentary-on:
      - sahih-al-bukhari
  ids:
    openiti: 0449IbnBattalQurtubi.SharhSahihBukhari
  sources:
    - work: kashf
      at: 1/546
      for:
        - author
    - work: kahhala
      at: 7/87
      for:
        - author
  review:
    status: model-labelled
