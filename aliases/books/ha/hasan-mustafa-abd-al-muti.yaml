- id: ilm-nafs-al-numuww
  name:
    ar: علم نفس النمو
    en: Ilm Nafs al-Numuww
  genres:
    - other-sciences
  prominence: 1
  editions:
    - shamela: 9939
      publisher: دار قباء
      volumes: 2
  review:
    status: model-labelled
