- id: al-rawd-al-hafil-sharh-al-kafil
  name:
    ar: الروض الحافل شرح الكافل
    en: al-Rawd al-Hafil Sharh al-Kafil
  genres:
    - usul-al-fiqh
  prominence: 1
  relations:
    commentary-on:
      - al-kafil-bi-nayl-al-sul
  sources:
    - work: kahhala
      at: 1/85
      for:
        - name
        - author
  review:
    status: model-labelled
