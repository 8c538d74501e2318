- id: al-fawakih-al-dawani
  name:
    ar: الفواكه الدواني على رسالة ابن أبي زيد القيرواني
    en: al-Fawakih al-Dawani
    translit: al-Fawākih al-dawānī ʻalá Risālat Ibn Abī Zayd al-Qayrawānī
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - الفواكه الدواني
  editions:
    - shamela: 21589
      publisher: دار الفكر
  relations:
    commentary-on:
      - risalat-ibn-abi-zayd
  ids:
    openiti: 1125IbnGhanimAzhariNafrawi.FawakihDawani
  review:
    status: model-labelled
