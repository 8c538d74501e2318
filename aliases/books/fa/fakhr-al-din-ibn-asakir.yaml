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
      place: دمشق
      year: 1406
  ids:
    openiti: 0620IbnMuhammadIbnCasakir.ArbacunaFiManaqibUmmahat
  sources:
    - work: kahhala
      at: 5/172
      for:
        - name
        - author
  review:
    status: model-labelled
