- id: sifat-rabb-al-alamin
  name:
    ar: صفات رب العالمين
    en: Sifat Rabb al-Alamin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1318
      editor: تمالت
      canonical: true
      reason: The other row is marked as incomplete.
    - shamela: 132403
  ids:
    openiti: 0789IbnMuhibbSamit.SifatRabbCalamin
  review:
    status: model-labelled
