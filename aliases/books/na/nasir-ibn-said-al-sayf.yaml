- id: al-badr-al-tamam-bima-sahha-min-adillat-al-ahkam
  name:
    ar: البدر التمام بما صح من أدلة الأحكام
    en: al-Badr al-Tamam bima Sahha min Adillat al-Ahkam
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 36341
      publisher: دار ابن خزيمة
  review:
    status: model-labelled
