- id: miat-manqaba
  name:
    ar: مائة منقبة
    en: Mi'at Manqaba
    translit: Miʼat manqabah
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0412IbnAhmadQummi.MiatManqaba
  sources:
    - work: kahhala
      at: 8/295
      for:
        - name
        - author
    - work: openiti
      at: 0412IbnAhmadQummi.MiatManqaba
      for:
        - name
        - author
  review:
    status: model-labelled
