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
  ids:
    openiti: 0219IbnZubayrHumaydi.Musnad
  review:
    status: model-labelled
