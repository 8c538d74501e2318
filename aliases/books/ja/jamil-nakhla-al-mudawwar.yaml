- id: tarikh-babil-wa-ashur
  name:
    ar: تاريخ بابل وآشور
    en: Tarikh Babil wa-Ashur
    translit: Tārīkh Bābil wa-Āshūr
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1324JamilNakhlaMudawwar.TarikhBabilWaAshur
  sources:
    - work: kahhala
      at: 3/161
      for:
        - name
        - author
    - work: openiti
      at: 1324JamilNakhlaMudawwar.TarikhBabilWaAshur
      for:
        - name
        - author
  review:
    status: model-labelled
