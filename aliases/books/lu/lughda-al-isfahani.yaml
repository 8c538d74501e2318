- id: bilad-al-arab
  name:
    ar: بلاد العرب
    en: Bilad al-Arab
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 30144
  review:
    status: model-labelled

- id: al-hashasha-wa-l-bashasha
  name:
    ar: الهشاشة والبشاشة
    en: al-Hashasha wa-l-Bashasha
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/269
      for:
        - name
        - author
    - work: kashf
      at: 2/2043
      for:
        - name
        - author
  review:
    status: model-labelled
