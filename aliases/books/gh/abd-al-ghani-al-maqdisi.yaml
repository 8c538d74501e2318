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
      year: 1442/2021
      canonical: true
      reason: Collated against manuscripts, and the fullest text among the rows.
    - shamela: 17103
      editor: سمير الزهيري
      publisher: مكتبة المعارف
      place: الرياض
      year: 1419/1998
    - shamela: 6075
      editor: محمود الأرناؤوط
      publisher: دار الثقافة العربية
      place: دمشق
      year: 1408/1988
  ids:
    openiti: 0600CabdGhaniMaqdisi.CumdatAhkam
  sources:
    - work: kashf
      at: 2/1164
      for:
        - name
        - author
    - work: zirikli
      at: عبد الغني المقدسي
      for:
        - name
        - author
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
      editor: سمير بن أمين الزهيري
      publisher: مكتبة المعارف
      place: الرياض
      year: 1430/2009
  sources:
    - work: shamela
      at: "11194"
      for:
        - name
        - author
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
      editor: شادي بن محمد بن سالم آل نعمان
      publisher: الهيئة العامة للعناية بطباعة ونشر القرآن الكريم والسنة النبوية وعلومها
      place: الكويت
      year: 1437/2016
      volumes: 10
  ids:
    openiti: 0600CabdGhaniMaqdisi.Kamal
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - author
    - work: zirikli
      at: عبد الغني المقدسي
      for:
        - name
        - author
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
      place: المدينة المنورة
      year: 1414/1993
      canonical: true
      reason: The largest of the rows.
    - shamela: 11279
      editor: عبد الله بن محمد البصيري
      publisher: مطابع الفردوس
      place: الرياض
      year: 1411/1990
  ids:
    openiti: 0600CabdGhaniMaqdisi.Caqida
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.AhadithJamacili
      for:
        - author
    - work: shamela
      at: "30346"
      for:
        - name
        - author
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
      editor: إحسان عبد المنان الجبالي
      publisher: المكتبة الإسلامية
      place: عمّان
      year: 1410
  sources:
    - work: shamela
      at: "6900"
      for:
        - author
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
      publisher: دار الصحابة للتراث
      place: طنطا
      year: 1413/1993
  ids:
    openiti: 0600CabdGhaniMaqdisi.AkhbarDajjal
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.AkhbarDajjal
      for:
        - author
    - work: shamela
      at: "1441"
      for:
        - name
        - author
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
      place: دمشق
      year: 1416/1995
  sources:
    - work: shamela
      at: "26390"
      for:
        - name
        - author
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
      year: 1416/1995
  ids:
    openiti: 0600CabdGhaniMaqdisi.AmrBiMacruf
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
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
      place: بيروت
  ids:
    openiti: 0600CabdGhaniMaqdisi.TarghibFiDuca
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.TarghibFiDuca
      for:
        - author
    - work: shamela
      at: "6749"
      for:
        - author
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
      place: الرياض
      year: 1419/1998
  sources:
    - work: shamela
      at: "9381"
      for:
        - name
        - author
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
  sources:
    - work: shamela
      at: "10482"
      for:
        - name
        - author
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
  sources:
    - work: idah
      at: 2/493
      for:
        - author
    - work: hadiyya
      at: 1/589
      for:
        - author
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
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.FadailCumarIbnKhattab
      for:
        - author
    - work: shamela
      at: "30266"
      for:
        - name
        - author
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
      editor: أبو عبد الله عمار بن سعيد تمالت
      publisher: دار ابن حزم
      place: الرياض
      year: 1420/1999
  ids:
    openiti: 0600CabdGhaniMaqdisi.TahrimQatl
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.TahrimQatl
      for:
        - author
    - work: shamela
      at: "9390"
      for:
        - name
        - author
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
      editor: إبراهيم صالح
      publisher: دار البشائر
      year: 1994 CE
  ids:
    openiti: 0600CabdGhaniMaqdisi.HadithIfk
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.HadithIfk
      for:
        - author
    - work: shamela
      at: "26747"
      for:
        - name
        - author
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
      editor: أديب محمد الغزاوي
      publisher: دار البشائر الإسلامية
      year: 1415/1994
  ids:
    openiti: 0600CabdGhaniMaqdisi.DhikrNar
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.DhikrNar
      for:
        - author
    - work: shamela
      at: "12736"
      for:
        - name
        - author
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
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.ZawajAbiCasBiZaynab
      for:
        - author
    - work: shamela
      at: "30314"
      for:
        - name
        - author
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
      editor: أبو عبد الله عمار بن سعيد تمالت الجزائري
      publisher: دار ابن حزم
      place: الرياض
      year: 1420/1999
  ids:
    openiti: 0600CabdGhaniMaqdisi.FadailShahrRamadan
  sources:
    - work: openiti
      at: 0600CabdGhaniMaqdisi.FadailShahrRamadan
      for:
        - author
    - work: shamela
      at: "9561"
      for:
        - name
        - author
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
      year: 1994 CE
  sources:
    - work: shamela
      at: "26710"
      for:
        - name
        - author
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
  sources:
    - work: idah
      at: 2/692
      for:
        - name
        - author
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-mudiyya-fi-al-sira-al-nabawiyya
  name:
    ar: الدرة المضية في السيرة النبوية
    en: al-Durra al-Mudiyya fi al-Sira al-Nabawiyya
    translit: al-Durrah al-muḍīyah fī al-sīrah al-nabawīyah
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - author
    - work: kahhala
      at: 5/275
      for:
        - author
    - work: zirikli
      at: عبد الغني المقدسي
      for:
        - name
        - author
    - work: tdv
      at: cemmaili
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nasiha-fi-al-adiya-al-sahiha
  name:
    ar: النصيحة في الأدعية الصحيحة
    en: al-Nasiha fi al-Ad'iya al-Sahiha
    translit: al-Naṣīḥah fī al-adʻiyah al-ṣaḥīḥah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
    - work: zirikli
      at: عبد الغني المقدسي
      for:
        - name
        - author
    - work: tdv
      at: cemmaili
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-hasan-al-basri
  name:
    ar: أخبار الحسن البصري
    en: Akhbar al-Hasan al-Basri
    translit: Akhbār al-Ḥasan al-Baṣrī
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 0600CabdGhaniMaqdisi.AkhbarHasanBasri
  sources:
    - work: tdv
      at: cemmaili
      for:
        - name
        - author
    - work: openiti
      at: 0600CabdGhaniMaqdisi.AkhbarHasanBasri
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-silat-min-al-ahya
  name:
    ar: الصلات من الأحياء إلى الأموات
    en: al-Silat min al-Ahya ila al-Amwat
    translit: al-Ṣilāt min al-aḥyāʼ ilá al-amwāt
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - author
      says:
        name: الصلات من الاحياء للأموات
    - work: idah
      at: 2/69
      for:
        - name
        - author
    - work: kahhala
      at: 5/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mihna-ala-imam-ahl-al-sunna-wa-qaidihim
  name:
    ar: المحنة على إمام أهل السنة وقائدهم إلى الجنة
    en: al-Mihna ala Imam Ahl al-Sunna wa-Qa'idihim ila al-Janna
    translit: al-Miḥnah ʻalá imām ahl al-sunnah wa-qāʼidihim ilá al-jannah
  genres:
    - biography
  prominence: 2
  aliases:
    popular-name:
      - المحنة على الإمام أحمد
  ids:
    openiti: 0600CabdGhaniMaqdisi.MihnaCalaImamAhmad
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - author
    - work: idah
      at: 2/329
      for:
        - name
        - author
    - work: tdv
      at: cemmaili
      for:
        - name
        - author
    - work: openiti
      at: 0600CabdGhaniMaqdisi.MihnaCalaImamAhmad
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-al-huffaz-fi-mushkil-al-alfaz
  name:
    ar: غنية الحفاظ في مشكل الألفاظ
    en: Ghunyat al-Huffaz fi Mushkil al-Alfaz
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/275
      for:
        - author
    - work: idah
      at: 2/148
      for:
        - author
  review:
    status: model-labelled

- id: fadail-makka-abd-al-ghani-al-maqdisi
  name:
    ar: فضائل مكة لعبد الغني المقدسي
    en: Fada'il Makka li-Abd al-Ghani al-Maqdisi
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-khayr-al-bariyya
  name:
    ar: فضائل خير البرية
    en: Fada'il Khayr al-Bariyya
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
    - work: idah
      at: 2/196
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbain-min-kalam-rabb-al-alamin
  name:
    ar: الأربعين من كلام رب العالمين
    en: al-Arba'in min Kalam Rabb al-Alamin
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
  review:
    status: model-labelled
