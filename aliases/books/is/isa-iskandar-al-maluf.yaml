- id: tarikh-madinat-zahla
  name:
    ar: تاريخ مدينة زحلة
    en: Tarikh Madinat Zahla
    translit: Tārīkh madīnat Zaḥlah
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1378CisaIskandarMacluf.MadinatZahla
  sources:
    - work: openiti
      at: 1378CisaIskandarMacluf.MadinatZahla
      for:
        - name
        - author
  review:
    status: model-labelled
