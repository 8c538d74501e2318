- id: dalil-al-talib
  name:
    ar: دليل الطالب لنيل المطالب
    en: Dalil al-Talib
    translit: Dalīl al-ṭālib li-nayl al-maṭālib
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - دليل الطالب
  editions:
    - shamela: 11196
      editor: أبو قتيبة نظر محمد الفاريابي
      publisher: دار طيبة
  ids:
    openiti: 1033MarciKarmi.DalilTalibLiNaylMatalib
  review:
    status: model-labelled

- id: ghayat-al-muntaha
  name:
    ar: غاية المنتهى في جمع الإقناع والمنتهى
    en: Ghayat al-Muntaha
  genres:
    - hanbali-fiqh
  prominence: 2
  aliases:
    short-title:
      - غاية المنتهى
  editions:
    - shamela: 20589
      publisher: غراس
  ids:
    openiti: 1033MarciKarmi.GhayatMuntaha
  review:
    status: model-labelled

- id: aqawil-al-thiqat
  name:
    ar: أقاويل الثقات في تأويل الأسماء والصفات
    en: Aqawil al-Thiqat
  genres:
    - creed
  prominence: 2
  aliases:
    short-title:
      - أقاويل الثقات
  editions:
    - shamela: 6454
      editor: شعيب الأرناؤوط
      publisher: مؤسسة الرسالة
  ids:
    openiti: 1033MarciKarmi.AqawilThiqat
  review:
    status: model-labelled

- id: ithaf-dhawi-al-albab
  name:
    ar: إتحاف ذوي الألباب في قوله تعالى يمحو الله ما يشاء ويثبت
    en: Ithaf Dhawi al-Albab
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 96271
  ids:
    openiti: 1033MarciKarmi.IthafDhawiAlbab
  review:
    status: model-labelled

- id: ikhlas-al-widad
  name:
    ar: إخلاص الوداد في صدق الميعاد
    en: Ikhlas al-Widad
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 16727
  ids:
    openiti: 1033MarciKarmi.IkhlasWidad
  review:
    status: model-labelled

- id: al-shahada-al-zakiyya
  name:
    ar: الشهادة الزكية في ثناء الأئمة على ابن تيمية
    en: al-Shahada al-Zakiyya
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6661
      editor: نجم عبد الرحمن خلف
      publisher: دار الفرقان
  ids:
    openiti: 1033MarciKarmi.ShahadaZakiyya
  review:
    status: model-labelled

- id: al-fawaid-al-mawdua
  name:
    ar: الفوائد الموضوعة في الأحاديث الموضوعة
    en: al-Fawa'id al-Mawdu'a
  genres:
    - hadith-defects
  prominence: 1
  editions:
    - shamela: 6051
      editor: محمد بن لطفي الصباغ
      publisher: دار الوراق
  ids:
    openiti: 1033MarciKarmi.FawaidMawduca
  review:
    status: model-labelled

- id: al-qawl-al-maruf-fi-fadl-al-maruf
  name:
    ar: القول المعروف في فضل المعروف
    en: al-Qawl al-Ma'ruf fi Fadl al-Ma'ruf
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 17451
  ids:
    openiti: 1033MarciKarmi.QawlMacruf
  review:
    status: model-labelled

- id: al-kalimat-al-bayyinat
  name:
    ar: الكلمات البينات في قوله تعالى وبشر الذين آمنوا وعملوا الصالحات
    en: al-Kalimat al-Bayyinat
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 36076
      editor: عبد الحكيم الأنيس
      publisher: المكتب الإسلامي لإحياء التراث
  ids:
    openiti: 1033MarciKarmi.KalimatBayyinat
  review:
    status: model-labelled

- id: tahqiq-al-rujhan
  name:
    ar: تحقيق الرجحان بصوم يوم الشك من رمضان
    en: Tahqiq al-Rujhan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 11087
      editor: عبد الكريم بن صنيتان العمري
      publisher: مطبعة ابن تيمية
  ids:
    openiti: 1033MarciKarmi.TahqiqRujhan
  review:
    status: model-labelled

- id: tahdhib-al-kalam-fi-hukm-ard-misr
  name:
    ar: تهذيب الكلام في حكم أرض مصر والعراق والشام
    en: Tahdhib al-Kalam fi Hukm Ard Misr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 1367
  review:
    status: model-labelled

- id: dalil-al-talibin-li-kalam-al-nahwiyyin
  name:
    ar: دليل الطالبين لكلام النحويين
    en: Dalil al-Talibin li-Kalam al-Nahwiyyin
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 254
  ids:
    openiti: 1033MarciKarmi.DalilTalibinLiKalamNahwiyyin
  review:
    status: model-labelled

- id: raf-al-shubha-wa-al-gharar
  name:
    ar: رفع الشبهة والغرر عمن يحتج على فعل المعاصي بالقدر
    en: Raf al-Shubha wa-l-Gharar
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 6481
      editor: أسعد محمد المغربي
      publisher: دار حراء
  ids:
    openiti: 1033MarciKarmi.RafcShubha
  review:
    status: model-labelled

- id: ghidha-al-arwah
  name:
    ar: غذاء الأرواح بالمحادثة والمزاح
    en: Ghidha al-Arwah
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 147065
  ids:
    openiti: 1033MarciKarmi.GhidhaArwah
  review:
    status: model-labelled

- id: qalaid-al-marjan
  name:
    ar: قلائد المرجان في بيان الناسخ والمنسوخ في القرآن
    en: Qala'id al-Marjan
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 5517
      editor: سامي عطا حسن
      publisher: دار القرآن الكريم
  ids:
    openiti: 1033MarciKarmi.QalaidMarjan
  review:
    status: model-labelled

- id: ma-yafaluhu-al-atibba-wa-al-daun
  name:
    ar: ما يفعله الأطباء والداعون بدفع شر الطاعون
    en: Ma Yaf'aluhu al-Atibba wa-l-Da'un
  genres:
    - medicine
  prominence: 1
  editions:
    - shamela: 17414
  ids:
    openiti: 1033MarciKarmi.MaYafcalhuAtibba
  review:
    status: model-labelled

- id: masbuk-al-dhahab
  name:
    ar: مسبوك الذهب في فضل العرب وشرف العلم على شرف النسب
    en: Masbuk al-Dhahab
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 26541
      publisher: مكتبة الرشد
  ids:
    openiti: 1033MarciKarmi.MasbukDhahab
  review:
    status: model-labelled
