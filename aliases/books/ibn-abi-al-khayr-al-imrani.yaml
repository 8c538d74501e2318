- id: al-bayan-al-imrani
  name:
    ar: البيان في مذهب الإمام الشافعي
    en: al-Bayan fi Madhhab al-Imam al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - البيان
  editions:
    - shamela: 21721
  relations:
    commentary-on:
      - al-muhadhdhab
  review:
    status: model-labelled
