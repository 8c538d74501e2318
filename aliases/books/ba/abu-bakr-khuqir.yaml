- id: mukhtasar-khuqir
  name:
    ar: مختصر خوقير في فقه الإمام أحمد
    en: Mukhtasar Khuqir
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 9
      publisher: دار ركائز
      year: 1439/2018
  review:
    status: model-labelled
