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
  sources:
    - work: openiti
      at: 0414AbuSacidNaqqash.Majalis
      for:
        - author
    - work: shamela
      at: "29747"
      for:
        - name
        - author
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
      editor: طارق الطنطاوي
      publisher: مكتبة القرآن
      place: القاهرة
  ids:
    openiti: 0414AbuSacidNaqqash.FununCajaib
  sources:
    - work: openiti
      at: 0414AbuSacidNaqqash.FununCajaib
      for:
        - author
    - work: shamela
      at: "9754"
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0414AbuSacidNaqqash.FawaidCiraqiyyin
      for:
        - author
    - work: shamela
      at: "13146"
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "21702"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabaqat-al-sufiyya-li-abi-said-al-naqqash
  name:
    ar: طبقات الصوفية لأبي سعيد النقاش
    en: Tabaqat al-Sufiyya li-Abi Sa'id al-Naqqash
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/62
      for:
        - name
        - author
    - work: kahhala
      at: 11/32
      for:
        - name
        - author
  review:
    status: model-labelled
