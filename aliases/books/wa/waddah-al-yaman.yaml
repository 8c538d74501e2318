- id: diwan-waddah-al-yaman
  name:
    ar: ديوان وضاح اليمن
    en: Diwan Waddah al-Yaman
    translit: Dīwān Waḍḍāḥ al-Yaman
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0090WaddahYaman.Diwan
  sources:
    - work: openiti
      at: 0090WaddahYaman.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
