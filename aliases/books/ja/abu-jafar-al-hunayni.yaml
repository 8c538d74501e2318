- id: musnad-anas-ibn-malik-li-al-hunayni
  name:
    ar: مسند أنس بن مالك للحنيني
    en: Musnad Anas ibn Malik li-l-Hunayni
    translit: Musnad Anas ibn Mālik lil-Ḥunaynī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0277MuhammadHunayni.MusnadAnasIbnMalik
  sources:
    - work: openiti
      at: 0277MuhammadHunayni.MusnadAnasIbnMalik
      for:
        - name
        - author
  review:
    status: model-labelled
