- id: al-mujaz-fi-tarikh-suriyya
  name:
    ar: الموجز في تاريخ سورية
    en: al-Mujaz fi Tarikh Suriyya
    translit: al-Mūjaz fī tārīkh Sūrīyah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1325YusufDibs.MujazFiTarikhSuriya
  sources:
    - work: openiti
      at: 1325YusufDibs.MujazFiTarikhSuriya
      for:
        - name
        - author
  review:
    status: model-labelled
