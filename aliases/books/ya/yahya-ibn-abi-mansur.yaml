- id: al-zij-al-mumtahan
  name:
    ar: الزيج الممتحن
    en: al-Zij al-Mumtahan
    translit: al-Zīj al-mumtaḥan
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/514
      for:
        - name
        - author
    - work: kahhala
      at: 13/233
      for:
        - name
        - author
  review:
    status: model-labelled
