- id: al-muqarrar-ala-abwab-al-muharrar
  name:
    ar: المقرر على أبواب المحرر
    en: al-Muqarrar ala Abwab al-Muharrar
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 22884
      publisher: دار الرسالة العالمية
      place: دمشق
      year: 1433/2012
      volumes: 2
  ids:
    openiti: 0783IbnMajidMaqdisi.Muqarrar
  sources:
    - work: openiti
      at: 0783IbnMajidMaqdisi.Muqarrar
      for:
        - author
    - work: shamela
      at: "22884"
      for:
        - name
        - author
  review:
    status: model-labelled
