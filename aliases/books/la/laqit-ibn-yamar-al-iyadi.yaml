- id: diwan-laqit-ibn-yamar-al-iyadi
  name:
    ar: ديوان لقيط بن يعمر الإيادي
    en: Diwan Laqit ibn Ya'mar al-Iyadi
    translit: Dīwān Laqīṭ ibn Yaʻmar al-Iyādī
  genres:
    - poetry
  prominence: 1
  sources:
    - work: openiti
      at: 0001LaqitIbnYacmur.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
