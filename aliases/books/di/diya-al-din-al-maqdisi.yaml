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
      publisher: دار خضر
  ids:
    openiti: 0643DiyaDinMaqdisi.AhadithMukhatara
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
  ids:
    openiti: 0643DiyaDinMaqdisi.AhadithSahihaMimmaRawahuMuslim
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
      publisher: دار ابن كثير
  ids:
    openiti: 0643DiyaDinMaqdisi.IttibacSunan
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
  ids:
    openiti: 0643DiyaDinMaqdisi.IkhtisasQuran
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
  ids:
    openiti: 0643DiyaDinMaqdisi.AmradWaKaffarat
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
  relations:
    continuation-of:
      - man-rawa-an-al-nabi-min-al-sahaba-fi-al-kabair
  ids:
    openiti: 0643DiyaDinMaqdisi.ZiyadatCalaKabair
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
  ids:
    openiti: 0643DiyaDinMaqdisi.SunanWaAhkamCanMustafa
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
  ids:
    openiti: 0643DiyaDinMaqdisi.Cudda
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
  ids:
    openiti: 0643DiyaDinMaqdisi.NahyCanSabbAshab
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
  ids:
    openiti: 0643DiyaDinMaqdisi.JuzAwham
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
  ids:
    openiti: 0643DiyaDinMaqdisi.HadithIbnAbiMakarim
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
  ids:
    openiti: 0643DiyaDinMaqdisi.KhamsatAhadithMusalsalat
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
      canonical: true
      reason: The abridged text; the other row is part three of the version with chains.
    - shamela: 1361
      supplement: true
  ids:
    openiti: 0643DiyaDinMaqdisi.SifatJanna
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
  ids:
    openiti: 0643DiyaDinMaqdisi.SifatNabi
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
  ids:
    openiti: 0643DiyaDinMaqdisi.FadailQuran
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
  ids:
    openiti: 0643DiyaDinMaqdisi.FadailBaytMaqdis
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
  ids:
    openiti: 0643DiyaDinMaqdisi.MinHadithIbnYazidMuqri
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
  ids:
    openiti: 0643DiyaDinMaqdisi.MuntaqaHadithCabdawi
  review:
    status: model-labelled
