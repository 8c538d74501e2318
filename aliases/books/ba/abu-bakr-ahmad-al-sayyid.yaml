- id: risala-ila-al-mudarrisin-wa-al-mudarrisat
  name:
    ar: رسالة إلى المدرسين والمدرسات
    en: Risala ila al-Mudarrisin wa-l-Mudarrisat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10609
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1410
  review:
    status: model-labelled
