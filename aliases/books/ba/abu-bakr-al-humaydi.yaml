- id: musnad-al-humaydi
  name:
    ar: مسند الحميدي
    en: Musnad al-Humaydi
    translit: Musnad al-Ḥumaydī
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  editions:
    - shamela: 8493
      editor: حسن سليم أسد الداراني
      publisher: دار السقا
      place: دمشق
      year: 1996 CE
      volumes: 2
  ids:
    openiti: 0219IbnZubayrHumaydi.Musnad
  sources:
    - work: kashf
      at: 2/1682
      for:
        - name
        - author
  review:
    status: model-labelled
