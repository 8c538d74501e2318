- id: al-siraj-al-wahhaj-al-ghamrawi
  name:
    ar: السراج الوهاج على متن المنهاج
    en: al-Siraj al-Wahhaj ala Matn al-Minhaj
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - السراج الوهاج
  editions:
    - shamela: 6123
  relations:
    commentary-on:
      - minhaj-al-talibin
  ids:
    openiti: 1337MuhammadZahriGhamrawi.SirajWahhaj
  review:
    status: model-labelled
