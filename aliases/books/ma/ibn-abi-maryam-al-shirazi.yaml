- id: al-mudah-fi-wujuh-al-qiraat-wa-ilaliha
  name:
    ar: الموضح في وجوه القراءات وعللها
    en: al-Mudah fi Wujuh al-Qira'at wa-Ilaliha
    translit: al-Mūḍaḥ fī wujūh al-qirāʼāt wa-ʻilalihā
  genres:
    - recitation
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/491
      for:
        - author
    - work: kahhala
      at: 13/90
      for:
        - author
    - work: tdv
      at: ibn-ebu-meryem-nasr-b-ali
      for:
        - name
        - author
  review:
    status: model-labelled
