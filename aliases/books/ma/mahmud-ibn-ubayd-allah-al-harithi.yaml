- id: tafhim-al-tahrir
  name:
    ar: تفهيم التحرير
    en: Tafhim al-Tahrir
    translit: Tafhīm al-taḥrīr
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/404
      for:
        - name
        - author
    - work: kahhala
      at: 12/178
      for:
        - name
        - author
  review:
    status: model-labelled
