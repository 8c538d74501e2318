- id: ilzam-al-nasib
  name:
    ar: إلزام الناصب في إثبات الحجة الغائب
    en: Ilzam al-Nasib fi Ithbat al-Hujja al-Gha'ib
    translit: Ilzām al-nāṣib fī ithbāt al-ḥujjah al-ghāʼib
  genres:
    - creed
  prominence: 1
  ids:
    openiti: 1333CaliHairiYazdi.IlzamNasib
  sources:
    - work: openiti
      at: 1333CaliHairiYazdi.IlzamNasib
      for:
        - name
        - author
  review:
    status: model-labelled
