- id: umdat-al-ahkam
  name:
    ar: عمدة الأحكام
    en: Umdat al-Ahkam
    translit: ʻUmdat al-aḥkām
  genres:
    - hadith-collections
  prominence: 4
  aliases:
    full-title:
      - عمدة الأحكام من كلام خير الأنام
    popular-name:
      - عمدة الأحكام الصغرى
    english-gloss:
      - The Mainstay of Rulings
      - The Pillar of Rulings
  editions:
    - shamela: 538
      editor: عبد المحسن القاسم
      canonical: true
      reason: Collated against manuscripts, and the fullest text among the rows.
    - shamela: 17103
      editor: سمير الزهيري
    - shamela: 6075
  ids:
    openiti: 0600CabdGhaniMaqdisi.CumdatAhkam
  review:
    status: model-labelled

- id: umdat-al-ahkam-al-kubra
  name:
    ar: عمدة الأحكام الكبرى
    en: Umdat al-Ahkam al-Kubra
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 11194
  review:
    status: model-labelled

- id: al-kamal-fi-asma-al-rijal
  name:
    ar: الكمال في أسماء الرجال
    en: al-Kamal fi Asma al-Rijal
    translit: al-Kamāl fī asmāʼ al-rijāl
  genres:
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - Perfection in the Names of Men
  editions:
    - shamela: 90
  ids:
    openiti: 0600CabdGhaniMaqdisi.Kamal
  review:
    status: model-labelled

- id: al-iqtisad-fi-al-itiqad-al-maqdisi
  former_ids:
    - aqidat-al-hafiz-abd-al-ghani-al-maqdisi
  name:
    ar: الاقتصاد في الاعتقاد
    en: al-Iqtisad fi al-I'tiqad
  genres:
    - creed
  prominence: 2
  aliases:
    popular-name:
      - عقيدة الحافظ عبد الغني المقدسي
  editions:
    - shamela: 7546
      editor: أحمد بن عطية بن علي الغامدي
      publisher: مكتبة العلوم والحكم
      canonical: true
      reason: The largest of the rows.
    - shamela: 11279
      editor: عبد الله بن محمد البصيري
      publisher: مطابع الفردوس
  ids:
    openiti: 0600CabdGhaniMaqdisi.Caqida
  review:
    status: model-labelled

- id: ahadith-al-jammaili
  name:
    ar: أحاديث الجماعيلي
    en: Ahadith al-Jamma'ili
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30346
  ids:
    openiti: 0600CabdGhaniMaqdisi.AhadithJamacili
  review:
    status: model-labelled

- id: ahadith-al-shir
  name:
    ar: أحاديث الشعر
    en: Ahadith al-Shi'r
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6900
  review:
    status: model-labelled

- id: akhbar-al-dajjal
  name:
    ar: أخبار الدجال
    en: Akhbar al-Dajjal
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1441
      publisher: دار الصحابة للتراث بطنطا
  ids:
    openiti: 0600CabdGhaniMaqdisi.AkhbarDajjal
  review:
    status: model-labelled

- id: akhbar-al-salat
  name:
    ar: أخبار الصلاة
    en: Akhbar al-Salat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26390
      editor: محمد عبد الرحمن النابلسي
      publisher: دار السنابل
  review:
    status: model-labelled

- id: al-amr-bi-al-maruf-wa-al-nahy-an-al-munkar-abd-al-ghani-al-maqdisi
  name:
    ar: الأمر بالمعروف والنهي عن المنكر
    en: al-Amr bi-l-Ma'ruf wa-l-Nahy an al-Munkar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9074
      editor: سمير بن أمين الزهيري
      publisher: دار السلف
  ids:
    openiti: 0600CabdGhaniMaqdisi.AmrBiMacruf
  review:
    status: model-labelled

- id: al-targhib-fi-al-dua
  name:
    ar: الترغيب في الدعاء والحث عليه
    en: al-Targhib fi al-Du'a
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 6749
      editor: فواز أحمد زمرلي
      publisher: دار ابن حزم
  ids:
    openiti: 0600CabdGhaniMaqdisi.TarghibFiDuca
  review:
    status: model-labelled

- id: al-tawhid-abd-al-ghani-al-maqdisi
  name:
    ar: التوحيد
    en: al-Tawhid
  genres:
    - creed
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9381
      editor: مصعب بن عطا الله الحايك
      publisher: دار المسلم
  review:
    status: model-labelled

- id: al-tawakkul-wa-sual-allah
  name:
    ar: التوكل وسؤال الله
    en: al-Tawakkul wa-Su'al Allah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 10482
  ids:
    openiti: 0600CabdGhaniMaqdisi.Tawakkul
  review:
    status: model-labelled

- id: al-misbah-fi-uyun-al-sihah
  name:
    ar: المصباح في عيون الصحاح
    en: al-Misbah fi Uyun al-Sihah
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29794
      canonical: true
      reason: The row under the title of the work; the others are parts two and ten.
    - shamela: 30617
      supplement: true
    - shamela: 30657
      supplement: true
  ids:
    openiti: 0600CabdGhaniMaqdisi.MisbahFiCuyunSihah
  review:
    status: model-labelled

- id: al-thani-min-fadail-umar-ibn-al-khattab
  name:
    ar: الثاني من فضائل عمر بن الخطاب
    en: al-Thani min Fada'il Umar ibn al-Khattab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30266
  ids:
    openiti: 0600CabdGhaniMaqdisi.FadailCumarIbnKhattab
  review:
    status: model-labelled

- id: tahrim-al-qatl-wa-tazimuhu
  name:
    ar: تحريم القتل وتعظيمه
    en: Tahrim al-Qatl wa-Ta'zimuhu
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9390
  ids:
    openiti: 0600CabdGhaniMaqdisi.TahrimQatl
  review:
    status: model-labelled

- id: hadith-al-ifk
  name:
    ar: حديث الإفك
    en: Hadith al-Ifk
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26747
  ids:
    openiti: 0600CabdGhaniMaqdisi.HadithIfk
  review:
    status: model-labelled

- id: dhikr-al-nar
  name:
    ar: ذكر النار
    en: Dhikr al-Nar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12736
  ids:
    openiti: 0600CabdGhaniMaqdisi.DhikrNar
  review:
    status: model-labelled

- id: zawaj-abi-al-as-bi-zaynab
  name:
    ar: زواج أبي العاص بزينب
    en: Zawaj Abi al-As bi-Zaynab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30314
  ids:
    openiti: 0600CabdGhaniMaqdisi.ZawajAbiCasBiZaynab
  review:
    status: model-labelled

- id: fadail-shahr-ramadan
  name:
    ar: فضائل شهر رمضان
    en: Fada'il Shahr Ramadan
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9561
      publisher: دار ابن حزم
  ids:
    openiti: 0600CabdGhaniMaqdisi.FadailShahrRamadan
  review:
    status: model-labelled

- id: manaqib-al-nisa-al-sahabiyyat
  name:
    ar: مناقب النساء الصحابيات
    en: Manaqib al-Nisa al-Sahabiyyat
  genres:
    - biography
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26710
      editor: إبراهيم صالح
      publisher: دار البشائر
  review:
    status: model-labelled

- id: nihayat-al-murad-min-kalam-khayr-al-ibad
  name:
    ar: نهاية المراد من كلام خير العباد
    en: Nihayat al-Murad min Kalam Khayr al-Ibad
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 38202
  ids:
    openiti: 0600CabdGhaniMaqdisi.NihayatMurad
  review:
    status: model-labelled
