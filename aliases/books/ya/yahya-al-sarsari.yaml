- id: al-durra-al-yatima-wa-al-mahajja-al-mustaqima
  name:
    ar: الدرة اليتيمة والمحجة المستقيمة
    en: al-Durra al-Yatima wa-l-Mahajja al-Mustaqima
    translit: al-Durrah al-yatīmah wa-al-maḥajjah al-mustaqīmah
  genres:
    - hanbali-fiqh
  prominence: 1
  relations:
    versification-of:
      - mukhtasar-al-khiraqi
  sources:
    - work: hadiyya
      at: 2/523
      for:
        - name
        - author
    - work: kahhala
      at: 13/236
      for:
        - name
        - author
  review:
    status: model-labelled
