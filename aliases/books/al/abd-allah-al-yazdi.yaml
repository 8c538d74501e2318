- id: hashiyat-mulla-abd-allah
  name:
    ar: حاشية ملا عبد الله
    en: Hashiyat Mulla Abd Allah
  genres:
    - logic
  prominence: 2
  relations:
    gloss-on:
      - tahdhib-al-mantiq
  review:
    status: model-labelled
