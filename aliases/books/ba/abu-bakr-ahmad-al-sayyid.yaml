- id: risala-ila-al-mudarrisin-wa-al-mudarrisat
  name:
    ar: رسالة إلى المدرسين والمدرسات
    en: Risala ila al-Mudarrisin wa-l-Mudarrisat
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 10609
  review:
    status: model-labelled
