- id: tasrif-al-izzi
  name:
    ar: تصريف العزي
    en: Tasrif al-Izzi
    translit: Taṣrīf al-ʻIzzī
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - العزي
    popular-name:
      - تصريف الزنجاني
  review:
    status: model-labelled
