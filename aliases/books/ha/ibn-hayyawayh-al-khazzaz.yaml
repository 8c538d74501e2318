- id: mashyakhat-ibn-hayyawayh
  name:
    ar: مشيخة ابن حيويه
    en: Mashyakhat Ibn Hayyawayh
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29954
      canonical: true
      reason: Part three, the first of the parts in the library.
    - shamela: 29957
      supplement: true
    - shamela: 29958
      supplement: true
  ids:
    openiti: 0383IbnHayawayhKhazzaz.Mashyakha
  sources:
    - work: openiti
      at: 0383IbnHayawayhKhazzaz.Mashyakha
      for:
        - author
  review:
    status: model-labelled
