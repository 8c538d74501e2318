- id: masail-al-kawsaj
  name:
    ar: مسائل الإمام أحمد وإسحاق بن راهويه
    en: Masa'il al-Imam Ahmad wa-Ishaq ibn Rahawayh
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    popular-name:
      - مسائل الكوسج
  editions:
    - shamela: 3125
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      volumes: 9
  ids:
    openiti: 0251IbnMansurKawsaj.Masail
  sources:
    - work: openiti
      at: 0251IbnMansurKawsaj.Masail
      for:
        - author
    - work: shamela
      at: "3125"
      for:
        - name
        - author
  review:
    status: model-labelled
