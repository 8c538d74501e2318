- id: musnad-sad-ibn-abi-waqqas
  name:
    ar: مسند سعد بن أبي وقاص
    en: Musnad Sa'd ibn Abi Waqqas
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13166
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1407
  ids:
    openiti: 0246AhmadDawraqi.MusnadSacdIbnAbiWaqqas
  sources:
    - work: openiti
      at: 0246AhmadDawraqi.MusnadSacdIbnAbiWaqqas
      for:
        - author
    - work: shamela
      at: "13166"
      for:
        - name
        - author
  review:
    status: model-labelled
