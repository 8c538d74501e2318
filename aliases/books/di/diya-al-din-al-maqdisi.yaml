- id: muntaqa-min-akhbar-al-asmai
  name:
    ar: منتقى من أخبار الأصمعي
    en: Muntaqa min Akhbar al-Asma'i
  role: compiler
  attributed_to:
    - abu-muhammad-al-rabai
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 26875
      editor: محمد مطيع الحافظ
      publisher: دار طلاس
      year: 1987 CE
  ids:
    openiti: 0329IbnAhmadRabaci.MuntaqaMinAkhbarAsmaci
  disagreements:
    - about: author
      shamela: 26875
      reason: The catalogue files al-Diya's selection under al-Raba'i, from whose book it is taken.
  review:
    status: model-labelled

- id: al-ahadith-al-mukhtara
  name:
    ar: الأحاديث المختارة
    en: al-Ahadith al-Mukhtara
    translit: al-Aḥādīth al-mukhtārah
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - المختارة
  editions:
    - shamela: 10480
      editor: عبد الملك بن عبد الله بن دهيش
      publisher: دار خضر
      place: بيروت
      year: 1420/2000
      volumes: 13
  ids:
    openiti: 0643DiyaDinMaqdisi.AhadithMukhatara
  sources:
    - work: kahhala
      at: 10/263
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-amal-al-maqdisi
  name:
    ar: فضائل الأعمال
    en: Fada'il al-A'mal
  genres:
    - hadith-collections
    - piety
  prominence: 2
  editions:
    - shamela: 4425
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  sources:
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-sahiha-mimma-rawahu-muslim
  name:
    ar: أحاديث صحيحة مما رواه مسلم بن الحجاج بين المصطفى وبينه تسعة نفر
    en: Ahadith Sahiha mimma Rawahu Muslim
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29428
      editor: محمد مطيع الحافظ
      publisher: دار البشائر الإسلامية
      place: بيروت
  ids:
    openiti: 0643DiyaDinMaqdisi.AhadithSahihaMimmaRawahuMuslim
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.AhadithSahihaMimmaRawahuMuslim
      for:
        - author
    - work: shamela
      at: "29428"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ittiba-al-sunan-wa-ijtinab-al-bida
  name:
    ar: اتباع السنن واجتناب البدع
    en: Ittiba al-Sunan wa-Ijtinab al-Bida
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 178
      editor: محمد بدر الدين القهوجي ومحمد الأرناؤوط
      publisher: دار ابن كثير
      place: دمشق
      year: 1407/1987
  ids:
    openiti: 0643DiyaDinMaqdisi.IttibacSunan
  sources:
    - work: hadiyya
      at: 2/123
      for:
        - author
  review:
    status: model-labelled

- id: ikhtisas-al-quran-bi-awdihi-ila-al-rahim-al-rahman
  name:
    ar: اختصاص القرآن بعوده إلى الرحيم الرحمن
    en: Ikhtisas al-Qur'an bi-Awdihi ila al-Rahim al-Rahman
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6404
      editor: عبد الله بن يوسف الجديع
      publisher: مكتبة الرشد
      place: الرياض
      year: 1409/1989
  ids:
    openiti: 0643DiyaDinMaqdisi.IkhtisasQuran
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.IkhtisasQuran
      for:
        - author
    - work: shamela
      at: "6404"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amrad-wa-al-kaffarat
  name:
    ar: الأمراض والكفارات والطب والرقيات
    en: al-Amrad wa-l-Kaffarat
  genres:
    - hadith-collections
    - medicine
  prominence: 1
  primary_hadith: true
  aliases:
    popular-name:
      - الطب النبوي
  editions:
    - shamela: 9618
      editor: أبو إسحاق الحويني الأثري
      publisher: دار ابن عفان
      year: 1415
  ids:
    openiti: 0643DiyaDinMaqdisi.AmradWaKaffarat
  sources:
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ruwat-al-arbaat-ashar
  name:
    ar: الرواة الأربعة عشر
    en: al-Ruwat al-Arba'at Ashar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 21626
  ids:
    openiti: 0643DiyaDinMaqdisi.RuwatArbacatCashar
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.RuwatArbacatCashar
      for:
        - author
    - work: shamela
      at: "21626"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ruwat-an-muslim-ibn-al-hajjaj
  name:
    ar: الرواة عن مسلم بن الحجاج
    en: al-Ruwat an Muslim ibn al-Hajjaj
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30003
  ids:
    openiti: 0643DiyaDinMaqdisi.RuwatCanMuslim
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.RuwatCanMuslim
      for:
        - author
    - work: shamela
      at: "30003"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ziyadat-ala-kitab-al-kabair
  name:
    ar: الزيادات على كتاب الكبائر للبرديجي
    en: al-Ziyadat ala Kitab al-Kaba'ir
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 3128
      editor: محمد بن تركي التركي
      publisher: دار أطلس الخضراء
      year: 2005 CE
  relations:
    continuation-of:
      - man-rawa-an-al-nabi-min-al-sahaba-fi-al-kabair
  ids:
    openiti: 0643DiyaDinMaqdisi.ZiyadatCalaKabair
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.ZiyadatCalaKabair
      for:
        - author
    - work: shamela
      at: "3128"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sunan-wa-al-ahkam-an-al-mustafa
  name:
    ar: السنن والأحكام عن المصطفى عليه أفضل الصلاة والسلام
    en: al-Sunan wa-l-Ahkam an al-Mustafa
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - السنن والأحكام
  editions:
    - shamela: 1875
      editor: أبو عبد الله حسين بن عكاشة
      publisher: دار ماجد عسيري
      year: 1425/2004
      volumes: 6
  ids:
    openiti: 0643DiyaDinMaqdisi.SunanWaAhkamCanMustafa
  sources:
    - work: kahhala
      at: 10/263
      for:
        - author
  review:
    status: model-labelled

- id: al-udda-li-al-karb-wa-al-shidda
  name:
    ar: العدة للكرب والشدة
    en: al-Udda li-l-Karb wa-l-Shidda
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9385
      editor: ياسر بن إبراهيم بن محمد
      publisher: دار المشكاة
      place: القاهرة
      year: 1414/1994
  ids:
    openiti: 0643DiyaDinMaqdisi.Cudda
  sources:
    - work: shamela
      at: "9385"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muntaqa-min-masmuat-marw
  name:
    ar: المنتقى من مسموعات مرو
    en: al-Muntaqa min Masmu'at Marw
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  aliases:
    full-title:
      - المنتقى من مسموعات الضياء المقدسي بمرو
  editions:
    - shamela: 30166
    - shamela: 21635
      canonical: true
      reason: The largest of the rows whose size the catalogue gives.
  ids:
    openiti: 0643DiyaDinMaqdisi.MuntaqaMinMasmucatMarw
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.MuntaqaMinMasmucatMarw
      for:
        - author
    - work: shamela
      at: "21635"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muwafaqat-al-awali
  name:
    ar: الموافقات العوالي
    en: al-Muwafaqat al-Awali
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30021
      supplement: true
    - shamela: 29738
      canonical: true
      reason: The larger of two parts of the work.
  ids:
    openiti: 0643DiyaDinMaqdisi.MuwafaqatCawali
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.MuwafaqatCawali
      for:
        - author
    - work: shamela
      at: "29738"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nahy-an-sabb-al-ashab
  name:
    ar: النهي عن سب الأصحاب
    en: al-Nahy an Sabb al-Ashab
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 12735
      editor: محمد أحمد عاشور وجمال عبد المنعم الكومي
      publisher: الدار الذهبية
      year: 1994 CE
  ids:
    openiti: 0643DiyaDinMaqdisi.NahyCanSabbAshab
  sources:
    - work: kashf
      at: 2/1468
      for:
        - name
        - author
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-talib-al-hathith-diya-al-din-al-maqdisi
  name:
    ar: بلغة الطالب الحثيث في صحيح عوالي الحديث
    en: Bulghat al-Talib al-Hathith
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30294
  ids:
    openiti: 0643DiyaDinMaqdisi.BulghatTalibHathith
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.BulghatTalibHathith
      for:
        - author
    - work: shamela
      at: "30294"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-al-awham-fi-al-mashayikh-al-nabal
  name:
    ar: جزء الأوهام في المشايخ النبل
    en: Juz al-Awham fi al-Mashayikh al-Nabal
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 5799
      editor: بدر بن محمد العماش
      publisher: دار البخاري
      place: المدينة المنورة
      year: 1413/1992
  ids:
    openiti: 0643DiyaDinMaqdisi.JuzAwham
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.JuzAwham
      for:
        - author
    - work: shamela
      at: "5799"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-abi-abd-al-rahman-al-muqri
  name:
    ar: حديث أبي عبد الرحمن المقرئ
    en: Hadith Abi Abd al-Rahman al-Muqri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26733
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      year: 1418/1998
  sources:
    - work: shamela
      at: "26733"
      for:
        - author
  review:
    status: model-labelled

- id: hadith-ibn-abi-al-makarim
  name:
    ar: حديث ابن أبي المكارم
    en: Hadith Ibn Abi al-Makarim
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29653
      editor: عمرو عبد المنعم سليم
      publisher: دار الضياء
  ids:
    openiti: 0643DiyaDinMaqdisi.HadithIbnAbiMakarim
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.HadithIbnAbiMakarim
      for:
        - author
    - work: shamela
      at: "29653"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khamsat-ahadith-musalsalat
  name:
    ar: خمسة أحاديث مسلسلات
    en: Khamsat Ahadith Musalsalat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29449
      editor: محمد مطيع الحافظ
      publisher: دار البشائر الإسلامية
      place: بيروت
  ids:
    openiti: 0643DiyaDinMaqdisi.KhamsatAhadithMusalsalat
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.KhamsatAhadithMusalsalat
      for:
        - author
    - work: shamela
      at: "29449"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhikr-al-musafaha
  name:
    ar: ذكر المصافحة
    en: Dhikr al-Musafaha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29458
      editor: عمرو عبد المنعم سليم
      publisher: دار الضياء
      place: طنطا
      year: 1424/2003
  sources:
    - work: shamela
      at: "29458"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-janna-diya-al-din-al-maqdisi
  name:
    ar: صفة الجنة
    en: Sifat al-Janna
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 12740
      editor: صبري بن سلامة شاهين
      publisher: دار بلنسية
      place: الرياض
      year: 1423/2002
      canonical: true
      reason: The abridged text; the other row is part three of the version with chains.
    - shamela: 1361
      publisher: جامعة الملك سعود
      place: الرياض
      supplement: true
  ids:
    openiti: 0643DiyaDinMaqdisi.SifatJanna
  sources:
    - work: idah
      at: 2/69
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sifat-al-nabi-wa-ajza-ukhra
  name:
    ar: صفة النبي وأجزاء أخرى
    en: Sifat al-Nabi wa-Ajza Ukhra
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26554
      editor: فواز أحمد زمرلي
      publisher: دار ابن حزم
      place: بيروت
      year: 2004 CE
  ids:
    openiti: 0643DiyaDinMaqdisi.SifatNabi
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.SifatNabi
      for:
        - author
  review:
    status: model-labelled

- id: turuq-hadith-al-nabi-haythu-kana-fi-al-hait
  name:
    ar: طرق حديث النبي حيث كان في الحائط
    en: Turuq Hadith al-Nabi Haythu Kana fi al-Ha'it
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11771
  ids:
    openiti: 0643DiyaDinMaqdisi.TuruqHadithNabi
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.TuruqHadithNabi
      for:
        - author
    - work: shamela
      at: "11771"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-quran-diya-al-din-al-maqdisi
  name:
    ar: فضائل القرآن
    en: Fada'il al-Qur'an
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27095
      editor: صلاح بن عايض الشلاحي
      publisher: دار ابن حزم
      year: 1421/2000
  ids:
    openiti: 0643DiyaDinMaqdisi.FadailQuran
  sources:
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-bayt-al-maqdis-diya-al-din-al-maqdisi
  name:
    ar: فضائل بيت المقدس
    en: Fada'il Bayt al-Maqdis
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 5721
      editor: محمد مطيع الحافظ
      publisher: دار الفكر
      year: 1405
  ids:
    openiti: 0643DiyaDinMaqdisi.FadailBaytMaqdis
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.FadailBaytMaqdis
      for:
        - author
    - work: shamela
      at: "5721"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-hadith-abd-allah-ibn-yazid-al-muqri
  name:
    ar: من حديث عبد الله بن يزيد المقرئ
    en: Min Hadith Abd Allah ibn Yazid al-Muqri
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9624
      editor: عامر حسن صبري
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1418/1998
  ids:
    openiti: 0643DiyaDinMaqdisi.MinHadithIbnYazidMuqri
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.MinHadithIbnYazidMuqri
      for:
        - author
    - work: shamela
      at: "9624"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: min-awali-al-diya-al-maqdisi
  name:
    ar: من عوالي الضياء المقدسي تخريجه من الموافقات في مشايخ أحمد
    en: Min Awali al-Diya al-Maqdisi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30134
      editor: محمد مطيع الحافظ
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  sources:
    - work: shamela
      at: "30134"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manaqib-jafar-ibn-abi-talib
  name:
    ar: مناقب جعفر بن أبي طالب
    en: Manaqib Ja'far ibn Abi Talib
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29937
  ids:
    openiti: 0643DiyaDinMaqdisi.ManaqibJacfarIbnAbiTalib
  sources:
    - work: zirikli
      at: ضياء الدين المقدسي
      for:
        - name
        - author
    - work: openiti
      at: 0643DiyaDinMaqdisi.ManaqibJacfarIbnAbiTalib
      for:
        - author
    - work: shamela
      at: "29937"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaqa-hadith-abi-al-hasan-al-abduwi
  name:
    ar: منتقى حديث أبي الحسن العبدويي
    en: Muntaqa Hadith Abi al-Hasan al-Abduwi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26339
      editor: مشهور بن حسن آل سلمان
      publisher: دار ابن حزم
      place: بيروت
      year: 2001 CE
  ids:
    openiti: 0643DiyaDinMaqdisi.MuntaqaHadithCabdawi
  sources:
    - work: openiti
      at: 0643DiyaDinMaqdisi.MuntaqaHadithCabdawi
      for:
        - author
    - work: shamela
      at: "26339"
      for:
        - author
  review:
    status: model-labelled

- id: dalail-al-nubuwwa-diya-al-din-al-maqdisi
  name:
    ar: دلائل النبوة لضياء الدين المقدسي
    en: Dala'il al-Nubuwwa li-Diya al-Din al-Maqdisi
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 10/263
      for:
        - name
        - author
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fadail-al-sham-diya-al-din-al-maqdisi
  name:
    ar: فضائل الشام لضياء الدين المقدسي
    en: Fada'il al-Sham li-Diya al-Din al-Maqdisi
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 10/263
      for:
        - name
        - author
    - work: hadiyya
      at: 2/123
      for:
        - name
        - author
  review:
    status: model-labelled
