- id: al-amwal-abu-ubayd
  name:
    ar: الأموال
    en: al-Amwal
    translit: al-Amwāl
  genres:
    - governance
    - fiqh-topics
  prominence: 3
  aliases:
    english-title:
      - The Book of Revenue
    english-gloss:
      - The Book of Public Finance
  editions:
    - shamela: 12999
      editor: خليل محمد هراس
      publisher: دار الفكر
      place: بيروت
  ids:
    openiti: 0224QasimIbnSallam.Amwal
  sources:
    - work: idah
      at: 2/273
      for:
        - name
        - author
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "78"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-abu-ubayd
  name:
    ar: غريب الحديث
    en: Gharib al-Hadith
    translit: Gharīb al-ḥadīth
  genres:
    - dictionaries
    - hadith-commentary
  prominence: 3
  editions:
    - shamela: 1309
      publisher: الهندية
      canonical: true
      reason: The Hyderabad printing, whose volume and page numbers are usually cited.
    - shamela: 32196
      publisher: دار الكتب المصرية
  ids:
    openiti: 0224QasimIbnSallam.GharibHadith
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "78"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-abu-ubayd
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
    translit: Faḍāʼil al-Qurʼān
  genres:
    - quranic-sciences
  prominence: 3
  editions:
    - shamela: 12524
      editor: مروان العطية ومحسن خرابة ووفاء تقي الدين
      publisher: دار ابن كثير
      place: دمشق
      year: 1415/1995
  ids:
    openiti: 0224QasimIbnSallam.FadailQuran
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "78"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-gharib-al-musannaf
  name:
    ar: الغريب المصنف
    en: al-Gharib al-Musannaf
  genres:
    - dictionaries
  prominence: 2
  editions:
    - shamela: 1750
      editor: محمد المختار العبيدي
      canonical: true
      reason: The whole work; the other row is only a part.
    - shamela: 1536
      editor: صفوان عدنان داوودي
      publisher: مجلة الجامعة الإسلامية
      place: المدينة المنورة
      volumes: 2
  ids:
    openiti: 0224QasimIbnSallam.GharibMusannaf
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amthal-abu-ubayd
  name:
    ar: الأمثال
    en: al-Amthal
  genres:
    - literature
  prominence: 2
  editions:
    - shamela: 135
      editor: عبد المجيد قطامش
      publisher: دار المأمون للتراث
      year: 1400/1980
  ids:
    openiti: 0224QasimIbnSallam.Amthal
  sources:
    - work: kashf
      at: 1/167
      for:
        - name
        - author
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasikh-wa-al-mansukh-abu-ubayd
  name:
    ar: الناسخ والمنسوخ
    en: al-Nasikh wa-l-Mansukh
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 37834
      editor: محمد بن صالح المديفر
      publisher: مكتبة الرشد
      year: 1418/1997
  ids:
    openiti: 0224QasimIbnSallam.NasikhWaMansukh
  sources:
    - work: ibn-al-nadim
      at: "78"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iman-abu-ubayd
  name:
    ar: الإيمان
    en: al-Iman
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 11316
      editor: محمد ناصر الدين الألباني
      publisher: مكتبة المعارف
      place: الرياض
      year: 1421/2000
      canonical: true
      reason: The only row whose length the catalogue gives.
    - shamela: 1269
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      year: 1403/1983
    - shamela: 1275
      editor: ربيع بن أحمد البيطار
      publisher: دار الإمام مسلم
      place: المدينة المنورة
      year: 1432/2011
  ids:
    openiti: 0224QasimIbnSallam.Iman
  sources:
    - work: shamela
      at: "11316"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahur-abu-ubayd
  name:
    ar: الطهور
    en: al-Tahur
  genres:
    - fiqh-topics
  prominence: 2
  editions:
    - shamela: 262
      editor: مشهور حسن محمود سلمان
      publisher: مكتبة الصحابة
      place: جدة
      year: 1414/1994
  ids:
    openiti: 0224QasimIbnSallam.Tuhur
  sources:
    - work: shamela
      at: "262"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-khutab-wa-al-mawaiz
  name:
    ar: الخطب والمواعظ
    en: al-Khutab wa-l-Mawa'iz
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26510
      editor: رمضان عبد التواب
      publisher: مكتبة الثقافة الدينية
  ids:
    openiti: 0224QasimIbnSallam.KhutabWaMawaciz
  sources:
    - work: openiti
      at: 0224QasimIbnSallam.KhutabWaMawaciz
      for:
        - author
    - work: shamela
      at: "26510"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-silah-abu-ubayd-al-qasim-ibn-sallam
  name:
    ar: كتاب السلاح
    en: Kitab al-Silah
  genres:
    - dictionaries
  prominence: 1
  editions:
    - shamela: 7052
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
  relations:
    part-of:
      - al-gharib-al-musannaf
  review:
    status: model-labelled

- id: lughat-al-qabail-al-warida-fi-al-quran
  name:
    ar: لغات القبائل الواردة في القرآن الكريم
    en: Lughat al-Qaba'il al-Warida fi al-Qur'an
  attributed_to:
    - ibn-abbas
  attribution: disputed
  attribution_note: The text is transmitted from Ibn Abbas, and its ascription to Abu Ubayd is doubted.
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 920
  ids:
    openiti: 0224QasimIbnSallam.LughatQabail
  review:
    status: model-labelled

- id: al-nasab-li-abi-ubayd-al-qasim-ibn-sallam
  name:
    ar: النسب لأبي عبيد القاسم بن سلام
    en: al-Nasab li-Abi Ubayd al-Qasim ibn Sallam
    translit: al-Nasab li-Abī ʻUbayd al-Qāsim ibn Sallām
  genres:
    - genealogy
  prominence: 2
  ids:
    openiti: 0224QasimIbnSallam.Nasab
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: idah
      at: 2/343
      for:
        - name
        - author
    - work: tdv
      at: ebu-ubeyd-kasim-b-sellam
      for:
        - name
        - author
    - work: openiti
      at: 0224QasimIbnSallam.Nasab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adad-ay-al-quran-li-abi-ubayd-al-qasim-ibn-sallam
  name:
    ar: عدد آي القرآن لأبي عبيد القاسم بن سلام
    en: Adad Ay al-Qur'an li-Abi Ubayd al-Qasim ibn Sallam
    translit: ʻAdad āy al-Qurʼān li-Abī ʻUbayd al-Qāsim ibn Sallām
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: idah
      at: 2/313
      for:
        - name
        - author
    - work: tdv
      at: ebu-ubeyd-kasim-b-sellam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-quran-abu-ubayd-al-qasim-ibn-sallam
  name:
    ar: غريب القرآن لأبي عبيد القاسم بن سلام
    en: Gharib al-Qur'an li-Abi Ubayd al-Qasim ibn Sallam
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mudhakkar-wa-l-muannath-abu-ubayd-al-qasim-ibn-sallam
  name:
    ar: المذكر والمؤنث لأبي عبيد القاسم بن سلام
    en: al-Mudhakkar wa-l-Mu'annath li-Abi Ubayd al-Qasim ibn Sallam
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maqsur-wa-l-mamdud-abu-ubayd-al-qasim-ibn-sallam
  name:
    ar: المقصور والممدود لأبي عبيد القاسم بن سلام
    en: al-Maqsur wa-l-Mamdud li-Abi Ubayd al-Qasim ibn Sallam
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-quran-abu-ubayd-al-qasim-ibn-sallam
  name:
    ar: معاني القرآن لأبي عبيد القاسم بن سلام
    en: Ma'ani al-Qur'an li-Abi Ubayd al-Qasim ibn Sallam
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hajr-wa-l-taflis
  name:
    ar: الحجر والتفليس
    en: al-Hajr wa-l-Taflis
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/825
      for:
        - name
        - author
    - work: idah
      at: 2/288
      for:
        - name
        - author
  review:
    status: model-labelled
