- id: tarikh-hanibal
  name:
    ar: تاريخ هنيبال
    en: Tarikh Hanibal
    translit: Tārīkh Hanībāl
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1350NacumMukarzil.TarikhHanibal
  sources:
    - work: openiti
      at: 1350NacumMukarzil.TarikhHanibal
      for:
        - name
        - author
  review:
    status: model-labelled
