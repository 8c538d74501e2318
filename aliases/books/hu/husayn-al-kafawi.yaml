- id: sharh-i-gulistan-li-husayn-al-kafawi
  name:
    ar: شرح گلستان لحسين الكفوي
    en: Sharh-i Gulistan li-Husayn al-Kafawi
    translit: Sharḥ-i Gulistān li-Ḥusayn al-Kafawī
  language: ota
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - gulistan
  sources:
    - work: tdv
      at: kefevi-huseyin-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
