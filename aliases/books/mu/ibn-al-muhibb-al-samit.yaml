- id: sifat-rabb-al-alamin
  name:
    ar: صفات رب العالمين
    en: Sifat Rabb al-Alamin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 1318
      editor: عمار تمالت
      publisher: دار الخزانة
      place: الكويت
      year: 1442/2021
      volumes: 5
      canonical: true
      reason: The other row is marked as incomplete.
    - shamela: 132403
  ids:
    openiti: 0789IbnMuhibbSamit.SifatRabbCalamin
  sources:
    - work: openiti
      at: 0789IbnMuhibbSamit.SifatRabbCalamin
      for:
        - author
    - work: shamela
      at: "1318"
      for:
        - name
        - author
  review:
    status: model-labelled
