- id: aghani-al-darwish
  name:
    ar: أغاني الدرويش
    en: Aghani al-Darwish
    translit: Aghānī al-darwīsh
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1360RashidAyyub.AghaniDarwish
  sources:
    - work: openiti
      at: 1360RashidAyyub.AghaniDarwish
      for:
        - name
        - author
  review:
    status: model-labelled
