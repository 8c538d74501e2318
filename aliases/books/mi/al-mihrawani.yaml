- id: al-mihrawaniyyat-al-mihrawani
  name:
    ar: المهروانيات
    en: al-Mihrawaniyyat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - الفوائد المنتخبة الصحاح والغرائب
  editions:
    - shamela: 727
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1422/2002
      volumes: 3
  ids:
    openiti: 0468IbnMuhammadMihrawani.Fawaid
  sources:
    - work: shamela
      at: "727"
      for:
        - name
        - author
  review:
    status: model-labelled
