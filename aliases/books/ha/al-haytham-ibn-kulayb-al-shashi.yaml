- id: musnad-al-shashi
  name:
    ar: مسند الشاشي
    en: Musnad al-Shashi
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13066
      editor: محفوظ الرحمن زين الله
      publisher: مكتبة العلوم والحكم
      place: المدينة المنورة
      year: 1410
      volumes: 2
  ids:
    openiti: 0335IbnKulaybShashi.Musnad
  sources:
    - work: hadiyya
      at: 2/512
      for:
        - author
    - work: kahhala
      at: 13/156
      for:
        - author
  review:
    status: model-labelled
