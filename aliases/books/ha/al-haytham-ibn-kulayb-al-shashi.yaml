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
  ids:
    openiti: 0335IbnKulaybShashi.Musnad
  review:
    status: model-labelled
