- id: ibrahim-ibn-muhammad-ibn-sufyan-riwayatuhu-wa-ziyadatuhu
  name:
    ar: إبراهيم بن محمد بن سفيان رواياته وزياداته وتعليقاته على صحيح مسلم
    en: Ibrahim ibn Muhammad ibn Sufyan Riwayatuhu wa-Ziyadatuhu
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 12158
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
  relations:
    study-of:
      - sahih-muslim
  review:
    status: model-labelled
