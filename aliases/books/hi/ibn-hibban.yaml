- id: sahih-ibn-hibban
  former_ids:
    - al-ihsan-fi-taqrib-sahih-ibn-hibban
  name:
    ar: صحيح ابن حبان
    en: Sahih Ibn Hibban
    translit: Ṣaḥīḥ Ibn Ḥibbān
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - التقاسيم والأنواع
    full-title:
      - المسند الصحيح على التقاسيم والأنواع
    popular-name:
      - الإحسان في تقريب صحيح ابن حبان
      - صحيح ابن حبان بترتيب ابن بلبان
      - الإحسان لابن بلبان
  editions:
    - shamela: 1729
      recension:
        ar: ترتيب ابن بلبان
        en: Tartib Ibn Balban
      editor: شعيب الأرنؤوط
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1414/1993
      volumes: 18
      canonical: true
      reason: Ibn Balban's arrangement by subject, al-Ihsan, from which the hadith numbers are nearly always cited.
    - shamela: 537
      recension:
        ar: التقاسيم والأنواع
        en: al-Taqasim wa-l-Anwa
      editor: محمد علي سونمز وخالص آي دمير
      publisher: دار ابن حزم
      place: بيروت
      year: 1433/2012
      volumes: 8
  note: Ibn Hibban arranged it by kinds of command and report; Ibn Balban al-Farisi rearranged it by subject as al-Ihsan.
  sources:
    - work: kashf
      at: 1/463
      for:
        - author
    - work: hadiyya
      at: 2/45
      for:
        - author
  disagreements:
    - about: author
      shamela: 1729
      reason: The row is listed under Ibn Balban, who rearranged the text without adding to it.
  review:
    status: model-labelled

- id: al-thiqat-ibn-hibban
  name:
    ar: الثقات
    en: al-Thiqat
    translit: al-Thiqāt
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 5816
      publisher: دائرة المعارف العثمانية
      place: حيدر آباد
      year: 1393/1973
      volumes: 9
  ids:
    openiti: 0354IbnHibbanBusti.Thiqat
  sources:
    - work: hadiyya
      at: 2/45
      for:
        - name
        - author
    - work: kahhala
      at: 9/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majruhin
  name:
    ar: المجروحين
    en: al-Majruhin
    translit: al-Majrūḥīn
  genres:
    - biography
  prominence: 3
  aliases:
    full-title:
      - المجروحين من المحدثين والضعفاء والمتروكين
  editions:
    - shamela: 5834
      editor: محمود إبراهيم زايد
      publisher: دار الوعي
      place: حلب
      year: 1396
      volumes: 3
      canonical: true
      reason: The three-volume printing, whose pages are usually cited.
    - shamela: 151099
      editor: حمدي السلفي
      publisher: دار الصميعي
      place: الرياض
      year: 1420/2000
      volumes: 2
  ids:
    openiti: 0354IbnHibbanBusti.Majruhin
  sources:
    - work: hadiyya
      at: 2/45
      for:
        - author
  review:
    status: model-labelled

- id: rawdat-al-uqala
  name:
    ar: روضة العقلاء ونزهة الفضلاء
    en: Rawdat al-Uqala
    translit: Rawḍat al-ʻuqalāʼ wa-nuzhat al-fuḍalāʼ
  genres:
    - piety
    - literature
  prominence: 3
  aliases:
    short-title:
      - روضة العقلاء
    english-gloss:
      - The Garden of the Wise
  editions:
    - shamela: 6944
      editor: محمد محيي الدين عبد الحميد
      publisher: دار الكتب العلمية
      place: بيروت
  ids:
    openiti: 0354IbnHibbanBusti.RawdatCuqala
  sources:
    - work: hadiyya
      at: 2/45
      for:
        - author
    - work: kahhala
      at: 9/173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mashahir-ulama-al-amsar
  name:
    ar: مشاهير علماء الأمصار
    en: Mashahir Ulama al-Amsar
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 896
      editor: مرزوق علي إبراهيم
      publisher: دار الوفاء
      place: المنصورة
      year: 1411/1991
  ids:
    openiti: 0354IbnHibbanBusti.MashahirCulamaAmsar
  sources:
    - work: openiti
      at: 0354IbnHibbanBusti.MashahirCulamaAmsar
      for:
        - author
    - work: shamela
      at: "896"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sira-ibn-hibban
  name:
    ar: السيرة النبوية وأخبار الخلفاء
    en: al-Sira al-Nabawiyya wa-Akhbar al-Khulafa
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9898
      publisher: مؤسسة الكتب الثقافية
      place: بيروت
      year: 1407/1987
      volumes: 2
  relations:
    part-of:
      - al-thiqat-ibn-hibban
  ids:
    openiti: 0354IbnHibbanBusti.Sira
  review:
    status: model-labelled

- id: ma-infarada-bihi-ahl-al-madina
  name:
    ar: ما انفرد به أهل المدينة من السنن
    en: Ma Infarada Bihi Ahl al-Madina min al-Sunan
    translit: Mā infarada bihi ahl al-Madīnah min al-sunan
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/45
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hidaya-ila-ilm-al-sunan
  name:
    ar: الهداية إلى علم السنن
    en: al-Hidaya ila Ilm al-Sunan
    translit: al-Hidāyah ilá ʻilm al-sunan
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/45
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-salat-li-ibn-hibban
  name:
    ar: صفة الصلاة لابن حبان
    en: Sifat al-Salat li-Ibn Hibban
    translit: Ṣifat al-ṣalāh li-Ibn Ḥibbān
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/45
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-al-shafii-li-ibn-hibban
  name:
    ar: مناقب الشافعي لابن حبان
    en: Manaqib al-Shafi'i li-Ibn Hibban
    translit: Manāqib al-Shāfiʻī li-Ibn Ḥibbān
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/45
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilal-hadith-al-zuhri-ibn-hibban
  name:
    ar: علل حديث الزهري لابن حبان
    en: Ilal Hadith al-Zuhri li-Ibn Hibban
  genres:
    - hadith-defects
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/45
      for:
        - name
        - author
  review:
    status: model-labelled
