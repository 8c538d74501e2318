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
      publisher: الجامعة الإسلامية بالمدينة المنورة
  ids:
    openiti: 0468IbnMuhammadMihrawani.Fawaid
  review:
    status: model-labelled
