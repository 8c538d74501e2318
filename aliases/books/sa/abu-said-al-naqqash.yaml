- id: thalathat-majalis-min-amali-abi-said-al-naqqash
  name:
    ar: ثلاثة مجالس من أمالي أبي سعيد النقاش
    en: Thalathat Majalis min Amali Abi Sa'id al-Naqqash
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29747
  ids:
    openiti: 0414AbuSacidNaqqash.Majalis
  review:
    status: model-labelled

- id: funun-al-ajaib
  name:
    ar: فنون العجائب
    en: Funun al-Aja'ib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9754
  ids:
    openiti: 0414AbuSacidNaqqash.FununCajaib
  review:
    status: model-labelled

- id: fawaid-al-iraqiyyin
  name:
    ar: فوائد العراقيين
    en: Fawa'id al-Iraqiyyin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13146
      editor: مجدي السيد إبراهيم
      publisher: مكتبة القرآن
  ids:
    openiti: 0414AbuSacidNaqqash.FawaidCiraqiyyin
  review:
    status: model-labelled

- id: min-majalis-abi-said-al-naqqash
  name:
    ar: من مجالس أبي سعيد النقاش
    en: Min Majalis Abi Sa'id al-Naqqash
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21702
      recension:
        ar: أبي مطيع الصحاف
        en: Abu Muti al-Sahhaf
  review:
    status: model-labelled
