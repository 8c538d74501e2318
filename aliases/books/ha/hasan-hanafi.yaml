- id: al-turath-wa-al-tajdid
  name:
    ar: التراث والتجديد
    en: al-Turath wa-l-Tajdid
  genres:
    - philosophy
  prominence: 2
  aliases:
    english-gloss:
      - Heritage and Renewal
  review:
    status: model-labelled

- id: min-al-aqida-ila-al-thawra
  name:
    ar: من العقيدة إلى الثورة
    en: Min al-Aqida ila al-Thawra
  genres:
    - creed
  prominence: 2
  review:
    status: model-labelled
