- id: tarikh-ibn-main
  name:
    ar: تاريخ ابن معين
    en: Tarikh Ibn Ma'in
    translit: Tārīkh Ibn Maʻīn
  genres:
    - biography
    - hadith-defects
  prominence: 3
  editions:
    - shamela: 3508
      recension:
        ar: الدوري
        en: al-Duri
      editor: أحمد محمد نور سيف
      publisher: جامعة أم القرى
      place: مكة المكرمة
      year: 1399/1979
      volumes: 4
      canonical: true
      reason: Al-Duri's recension, the fullest and the one usually meant.
    - shamela: 148
      recension:
        ar: الدارمي
        en: al-Darimi
      editor: أحمد محمد نور سيف
      publisher: دار المأمون للتراث
      place: دمشق
      supplement: true
    - shamela: 101
      recension:
        ar: ابن محرز
        en: Ibn Muhriz
      publisher: مجمع اللغة العربية
      place: دمشق
      year: 1405/1985
      volumes: 2
      supplement: true
  ids:
    openiti: 0233YahyaIbnMacin.MacrifatRijal
  sources:
    - work: hadiyya
      at: 2/515
      for:
        - author
  review:
    status: model-labelled

- id: sualat-ibn-al-junayd
  name:
    ar: سؤالات ابن الجنيد
    en: Su'alat Ibn al-Junayd
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 12698
      editor: أحمد محمد نور سيف
      publisher: مكتبة الدار
      place: المدينة المنورة
      year: 1408/1988
      volumes: 1
  ids:
    openiti: 0233YahyaIbnMacin.SualatIbnJunayd
  sources:
    - work: openiti
      at: 0233YahyaIbnMacin.SualatIbnJunayd
      for:
        - author
    - work: shamela
      at: "12698"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-juz-al-thani-min-hadith-yahya-ibn-main
  name:
    ar: الجزء الثاني من حديث يحيى بن معين
    en: al-Juz al-Thani min Hadith Yahya ibn Ma'in
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - فوائد ابن معين
  editions:
    - shamela: 9294
      recension:
        ar: أبي بكر المروزي
        en: Abu Bakr al-Marwazi
      editor: خالد بن عبد الله السيت
      publisher: مكتبة الرشد
      place: الرياض
      year: 1419/1998
  ids:
    openiti: 0233YahyaIbnMacin.HadithYahya
  sources:
    - work: shamela
      at: "9294"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-yahya-ibn-main
  name:
    ar: حديث يحيى بن معين رواية أبي منصور الشيباني
    en: Hadith Yahya ibn Ma'in
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11037
      editor: عبد الله محمد حسن دمفو
      publisher: دار المآثر
      place: المدينة المنورة
      year: 1420/2000
  sources:
    - work: shamela
      at: "11037"
      for:
        - author
  review:
    status: model-labelled

- id: min-kalam-abi-zakariyya-yahya-ibn-main
  name:
    ar: من كلام أبي زكريا يحيى بن معين في الرجال
    en: Min Kalam Abi Zakariyya Yahya ibn Ma'in
  genres:
    - hadith-defects
  prominence: 2
  editions:
    - shamela: 5954
      editor: أحمد محمد نور سيف
      publisher: دار المأمون للتراث
      place: دمشق
  ids:
    openiti: 0233YahyaIbnMacin.MinKalamFiRijal
  sources:
    - work: shamela
      at: "5954"
      for:
        - name
        - author
  review:
    status: model-labelled
