- id: al-sayyara-fi-taqwim-al-sayyara
  name:
    ar: السيارة في تقويم السيارة
    en: al-Sayyara fi Taqwim al-Sayyara
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/50
      for:
        - name
        - author
  review:
    status: model-labelled
