- id: al-taqrib-fi-sharh-mukhtasar-al-muzani
  name:
    ar: التقريب في شرح مختصر المزني
    en: al-Taqrib fi Sharh Mukhtasar al-Muzani
    translit: al-Taqrīb fī sharḥ Mukhtaṣar al-Muzanī
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - mukhtasar-al-muzani
  sources:
    - work: hadiyya
      at: 1/827
      for:
        - name
        - author
    - work: kahhala
      at: 8/119
      for:
        - author
  review:
    status: model-labelled
