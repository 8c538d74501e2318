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
  sources:
    - work: hadiyya
      at: 1/12
      for:
        - author
    - work: fihrist
      at: work_21130
      for:
        - author
  review:
    status: model-labelled
