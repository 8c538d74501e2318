- id: hujjat-al-qiraat
  name:
    ar: حجة القراءات
    en: Hujjat al-Qira'at
  genres:
    - recitation
  prominence: 2
  editions:
    - shamela: 5531
      publisher: دار الرسالة
  ids:
    openiti: 0403IbnZanjala.HujjatQiraat
  review:
    status: model-labelled
