- id: al-tafri-ibn-al-jallab
  name:
    ar: التفريع في فقه الإمام مالك بن أنس
    en: al-Tafri
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - التفريع
  editions:
    - shamela: 14590
      editor: سيد كسروي حسن
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1428/2007
      volumes: 2
  ids:
    openiti: 0378IbnJallab.Tafric
  sources:
    - work: kahhala
      at: 8/97
      for:
        - author
  review:
    status: model-labelled
