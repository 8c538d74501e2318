- id: kitab-al-arbain-fi-manaqib-ummahat-al-muminin
  name:
    ar: كتاب الأربعين في مناقب أمهات المؤمنين
    en: Kitab al-Arba'in fi Manaqib Ummahat al-Mu'minin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6596
      publisher: دار الفكر
  ids:
    openiti: 0620IbnMuhammadIbnCasakir.ArbacunaFiManaqibUmmahat
  review:
    status: model-labelled
