- id: al-yaqut-al-nafis
  name:
    ar: الياقوت النفيس في مذهب ابن إدريس
    en: al-Yaqut al-Nafis
    translit: al-Yāqūt al-nafīs fī madhhab Ibn Idrīs
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - الياقوت النفيس
  review:
    status: model-labelled
