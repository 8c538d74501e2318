- id: al-thawra-al-baisa
  name:
    ar: الثورة البائسة
    en: al-Thawra al-Ba'isa
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 12802
  review:
    status: model-labelled

- id: al-shia-wa-al-tashih
  name:
    ar: الشيعة والتصحيح
    en: al-Shi'a wa-l-Tashih
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 9587
      year: 1408/1988
      volumes: 1
  review:
    status: model-labelled
