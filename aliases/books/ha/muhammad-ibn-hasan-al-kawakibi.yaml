- id: al-fawaid-al-samiyya
  name:
    ar: الفوائد السمية في شرح الفرائد السنية
    en: al-Fawa'id al-Samiyya fi Sharh al-Fara'id al-Saniyya
    translit: al-Fawāʼid al-samīyah fī sharḥ al-Farāʼid al-sanīyah
  genres:
    - hanafi-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-faraid-al-saniyya-li-al-kawakibi
  sources:
    - work: hadiyya
      at: 2/299
      for:
        - name
        - author
    - work: kahhala
      at: 9/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-faraid-al-saniyya-li-al-kawakibi
  name:
    ar: الفرائد السنية للكواكبي
    en: al-Fara'id al-Saniyya li-l-Kawakibi
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kahhala
      at: 9/182
      for:
        - name
        - author
  review:
    status: model-labelled
