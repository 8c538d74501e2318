- id: amali-ibn-bishran
  name:
    ar: أمالي ابن بشران
    en: Amali Ibn Bishran
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 1453
      canonical: true
      reason: The first volume; the other row holds the second.
    - shamela: 12842
      editor: أحمد بن سليمان
      publisher: دار الوطن
      supplement: true
  ids:
    openiti: 0430CabdMalikIbnBishranUmawi.Amali
  review:
    status: model-labelled

- id: thalathat-majalis-min-amali-ibn-bishran
  name:
    ar: ثلاثة مجالس من أمالي ابن بشران ومن حديث الطناجيري
    en: Thalathat Majalis min Amali Ibn Bishran
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11431
  review:
    status: model-labelled

- id: juz-fihi-sabat-majalis-min-amali-ibn-bishran
  name:
    ar: جزء فيه سبعة مجالس من أمالي ابن بشران
    en: Juz fihi Sab'at Majalis min Amali Ibn Bishran
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29888
  review:
    status: model-labelled
