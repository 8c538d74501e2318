- id: tadhkir-al-aqil-wa-tanbih-al-ghafil-fi-fadl-al-ilm
  name:
    ar: تذكير العاقل وتنبيه الغافل في فضل العلم
    en: Tadhkir al-Aqil wa-Tanbih al-Ghafil fi Fadl al-Ilm
    translit: Tadhkīr al-ʻāqil wa-tanbīh al-ghāfil fī faḍl al-ʻilm
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/308
      for:
        - name
        - author
    - work: kahhala
      at: 4/25
      for:
        - name
        - author
  review:
    status: model-labelled
