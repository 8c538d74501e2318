- id: sihr-al-uyun-fi-ilm-al-simiya
  name:
    ar: سحر العيون في علم السيمياء
    en: Sihr al-Uyun fi Ilm al-Simiya
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 13/270
      for:
        - name
        - author
    - work: hadiyya
      at: 2/558
      for:
        - name
        - author
  review:
    status: model-labelled
