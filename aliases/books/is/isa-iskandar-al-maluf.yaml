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

- id: tarikh-al-tibb-inda-al-umam-al-qadima-wa-l-haditha
  name:
    ar: تاريخ الطب عند الأمم القديمة والحديثة
    en: Tarikh al-Tibb inda al-Umam al-Qadima wa-l-Haditha
  genres:
    - history
  prominence: 1
  ids:
    openiti: 1378CisaIskandarMacluf.TarikhTibbCindaUmamQadimaWaHaditha
  sources:
    - work: openiti
      at: 1378CisaIskandarMacluf.TarikhTibbCindaUmamQadimaWaHaditha
      for:
        - name
        - author
  review:
    status: model-labelled
