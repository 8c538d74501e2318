- id: sharh-i-gulistan-li-shami-al-rumi
  name:
    ar: شرح گلستان لشمعي الرومي
    en: Sharh-i Gulistan li-Sham'i al-Rumi
    translit: Sharḥ-i Gulistān li-Shamʻī al-Rūmī
  language: ota
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - gulistan
  sources:
    - work: tdv
      at: semi--osmanli-alimi
      for:
        - name
        - author
    - work: fihrist
      at: work_20569
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: sharh-i-baharistan-li-shami-al-rumi
  name:
    ar: شرح بهارستان لشمعي الرومي
    en: Sharh-i Baharistan li-Sham'i al-Rumi
    translit: Sharḥ-i Bahāristān li-Shamʻī al-Rūmī
  language: ota
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - baharistan-abd-al-rahman-al-jami
  sources:
    - work: tdv
      at: semi--osmanli-alimi
      for:
        - name
        - author
    - work: fihrist
      at: work_602
      for:
        - name
        - author
  review:
    status: model-labelled
