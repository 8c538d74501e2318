- id: al-arus-al-majliyya
  name:
    ar: العروس المجلية في أسانيد الحديث المسلسل بالأولية
    en: al-Arus al-Majliyya
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 17797
  ids:
    openiti: 1200IbnAhmadSafiDinBukhari.Carus
  review:
    status: model-labelled
