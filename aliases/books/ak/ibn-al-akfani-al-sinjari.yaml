- id: nukhab-al-dhakhair-fi-ahwal-al-jawahir
  name:
    ar: نخب الذخائر في أحوال الجواهر
    en: Nukhab al-Dhakha'ir fi Ahwal al-Jawahir
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 693
  ids:
    openiti: 0749IbnAkfaniSinjari.NukhabDhakhair
  sources:
    - work: kahhala
      at: 8/200
      for:
        - name
        - author
  review:
    status: model-labelled
