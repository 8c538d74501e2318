- id: tisat-majalis-min-amali-tirad-al-zaynabi
  name:
    ar: تسعة مجالس من أمالي طراد الزينبي
    en: Tis'at Majalis min Amali Tirad al-Zaynabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30725
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  ids:
    openiti: 0491IbnMuhammadZaynabi.Amali
  review:
    status: model-labelled

- id: awali-tirad-al-zaynabi
  name:
    ar: عوالي طراد الزينبي
    en: Awali Tirad al-Zaynabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30103
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  sources:
    - work: hadiyya
      at: 1/432
      for:
        - author
  review:
    status: model-labelled

- id: majlis-al-rawda
  name:
    ar: مجلس الروضة
    en: Majlis al-Rawda
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - جزء طراد بن محمد الزينبي
  editions:
    - shamela: 30045
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled

- id: majlis-min-amali-tirad-al-zaynabi
  name:
    ar: مجلس من أمالي طراد الزينبي
    en: Majlis min Amali Tirad al-Zaynabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12549
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled

- id: majlisan-min-amali-tirad-al-zaynabi
  name:
    ar: مجلسان من أمالي طراد الزينبي
    en: Majlisan min Amali Tirad al-Zaynabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - مجلس يوم الجمعة لطراد الزينبي
  editions:
    - shamela: 29744
      editor: نبيل سعد الدين جرار
      publisher: أروقة للدراسات والنشر
      place: عمّان
      year: 1440/2019
  review:
    status: model-labelled
