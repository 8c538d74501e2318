- id: akhbar-wa-hikayat
  name:
    ar: أخبار وحكايات
    en: Akhbar wa-Hikayat
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 5650
      editor: إبراهيم صالح
      publisher: دار البشائر
      place: بيروت
  ids:
    openiti: 0315IbnFaydGhassani.AkhbarWaHikayat
  sources:
    - work: openiti
      at: 0315IbnFaydGhassani.AkhbarWaHikayat
      for:
        - author
    - work: shamela
      at: "5650"
      for:
        - name
        - author
  review:
    status: model-labelled
