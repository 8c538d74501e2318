- id: sharh-mukhtasar-al-muzani-li-ibn-abi-hurayra
  name:
    ar: شرح مختصر المزني لابن أبي هريرة
    en: Sharh Mukhtasar al-Muzani li-Ibn Abi Hurayra
    translit: Sharḥ Mukhtaṣar al-Muzanī li-Ibn Abī Hurayrah
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  sources:
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: kahhala
      at: 3/220
      for:
        - name
        - author
    - work: tdv
      at: ibn-ebu-hureyre
      for:
        - name
        - author
  review:
    status: model-labelled
