- id: mujam-al-safar
  name:
    ar: معجم السفر
    en: Mu'jam al-Safar
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 5805
      editor: عبد الله عمر البارودي
      publisher: المكتبة التجارية
      place: مكة المكرمة
  ids:
    openiti: 0576AbuTahirSilafi.MucjamSafar
  sources:
    - work: idah
      at: 2/508
      for:
        - name
        - author
    - work: hadiyya
      at: 1/87
      for:
        - name
        - author
    - work: kahhala
      at: 2/75
      for:
        - name
        - author
    - work: zirikli
      at: السلفي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuyuriyyat
  name:
    ar: الطيوريات
    en: al-Tuyuriyyat
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9634
      editor: دسمان يحيى معالي وعباس صخر الحسن
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1425/2004
      volumes: 4
  ids:
    openiti: 0576AbuTahirSilafi.Tuyuriyyat
  review:
    status: model-labelled

- id: al-muntaqa-min-kitab-makarim-al-akhlaq
  name:
    ar: المنتقى من كتاب مكارم الأخلاق ومعاليها
    en: al-Muntaqa min Kitab Makarim al-Akhlaq
  role: compiler
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 11930
      editor: محمد مطيع الحافظ ووغزوة بدير
      publisher: دار الفكر
      place: دمشق
      year: 1406
  relations:
    selection-from:
      - makarim-al-akhlaq-al-kharaiti
  disagreements:
    - about: author
      shamela: 11930
      reason: The catalogue files it under al-Khara'iti, but it is the work of Abu Tahir al-Silafi.
  review:
    status: model-labelled

- id: ahadith-al-silafi-an-jafar-al-sarraj
  name:
    ar: أحاديث السلفي عن جعفر السراج
    en: Ahadith al-Silafi an Ja'far al-Sarraj
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30240
  ids:
    openiti: 0576AbuTahirSilafi.AhadithCanJacfarSarraj
  sources:
    - work: openiti
      at: 0576AbuTahirSilafi.AhadithCanJacfarSarraj
      for:
        - author
    - work: shamela
      at: "30240"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahadith-muntakhaba-min-ajza-abi-mansur
  name:
    ar: أحاديث منتخبة من أجزاء أبي منصور الخوجاني
    en: Ahadith Muntakhaba min Ajza Abi Mansur
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 1093
      editor: أبو عبد الأعلى خالد بن محمد بن عثمان
      publisher: دار الفاروق الحديثة
      year: 2008 CE
  sources:
    - work: shamela
      at: "1093"
      for:
        - author
  review:
    status: model-labelled

- id: ahadith-wa-hikayat
  name:
    ar: أحاديث وحكايات
    en: Ahadith wa-Hikayat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30024
  ids:
    openiti: 0576AbuTahirSilafi.AhadithWaHikayat
  sources:
    - work: shamela
      at: "30024"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-wa-tarajim-andalusiyya
  name:
    ar: أخبار وتراجم أندلسية
    en: Akhbar wa-Tarajim Andalusiyya
  genres:
    - biography
    - literature
  prominence: 1
  editions:
    - shamela: 1029
  relations:
    part-of:
      - mujam-al-safar
  note: A modern publication of extracts from the author's larger work.
  review:
    status: model-labelled

- id: al-ahadith-al-idiyya-al-musalsala
  name:
    ar: الأحاديث العيدية المسلسلة
    en: al-Ahadith al-Idiyya al-Musalsala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26985
      editor: محمد بن تركي التركي
      publisher: دار الوطن
      year: 1420/1999
  ids:
    openiti: 0576AbuTahirSilafi.AhadithCidiyya
  sources:
    - work: shamela
      at: "26985"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-arbaun-al-buldaniyya-abu-tahir-al-silafi
  name:
    ar: الأربعون البلدانية
    en: al-Arba'un al-Buldaniyya
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 9372
      editor: عبد الله رابح
      publisher: مكتبة دار البيروتي
      place: دمشق
      year: 1412/1992
  sources:
    - work: kashf
      at: 1/54
      for:
        - author
    - work: hadiyya
      at: 1/87
      for:
        - author
  review:
    status: model-labelled

- id: al-arbaun-hadithan-fi-haqq-al-fuqara
  name:
    ar: الأربعون حديثا في حق الفقراء
    en: al-Arba'un Hadithan fi Haqq al-Fuqara
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 12883
  ids:
    openiti: 0576AbuTahirSilafi.ArbacunaFiHaqqFuqara
  sources:
    - work: openiti
      at: 0576AbuTahirSilafi.ArbacunaFiHaqqFuqara
      for:
        - author
    - work: shamela
      at: "12883"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-majalis-al-khamsa-al-salmasiyya
  name:
    ar: المجالس الخمسة السلماسية
    en: al-Majalis al-Khamsa al-Salmasiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 5706
      editor: أبو عبيدة مشهور بن حسن آل سلمان
      publisher: دار الصميعي
      place: الرياض
      year: 1414/1994
  ids:
    openiti: 0576AbuTahirSilafi.MajalisKhamsa
  sources:
    - work: hadiyya
      at: 1/87
      for:
        - author
  review:
    status: model-labelled

- id: al-mashyakha-al-baghdadiyya-abu-tahir-al-silafi
  name:
    ar: المشيخة البغدادية
    en: al-Mashyakha al-Baghdadiyya
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 21634
      editor: أحمد فريد المزيدي
      publisher: دار الرسالة
      place: القاهرة
      year: 1432/2011
      volumes: 2
      canonical: true
      reason: It holds parts 1 to 35; the other edition has parts 1 to 10.
    - shamela: 30095
      editor: بو شامة
  sources:
    - work: kahhala
      at: 2/75
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajiz-fi-dhikr-al-mujaz-wa-al-mujiz
  name:
    ar: الوجيز في ذكر المجاز والمجيز
    en: al-Wajiz fi Dhikr al-Mujaz wa-l-Mujiz
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 6031
      editor: محمد خير البقاعي
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1411/1991
  ids:
    openiti: 0576AbuTahirSilafi.Wajiz
  sources:
    - work: shamela
      at: "6031"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-bi-intikhab-abi-tahir-al-silafi
  name:
    ar: جزء بانتخاب أبي طاهر السلفي
    en: Juz bi-Intikhab Abi Tahir al-Silafi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 29790
  ids:
    openiti: 0576AbuTahirSilafi.JuzBiIntikhab
  sources:
    - work: openiti
      at: 0576AbuTahirSilafi.JuzBiIntikhab
      for:
        - author
    - work: shamela
      at: "29790"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-fihi-thalathat-ahadith-musalsala
  name:
    ar: جزء فيه ثلاثة أحاديث مسلسلة
    en: Juz fihi Thalathat Ahadith Musalsala
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30047
  ids:
    openiti: 0576AbuTahirSilafi.JuzThalathatAhadith
  sources:
    - work: openiti
      at: 0576AbuTahirSilafi.JuzThalathatAhadith
      for:
        - author
    - work: shamela
      at: "30047"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-al-silafi-an-al-abhariyyin
  name:
    ar: حديث السلفي عن الأبهريين
    en: Hadith al-Silafi an al-Abhariyyin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27087
      editor: جمال عزون
      publisher: دار الصميعي
      year: 1429/2008
  sources:
    - work: shamela
      at: "27087"
      for:
        - author
  review:
    status: model-labelled

- id: hadith-al-silafi-an-hakim-al-kufa
  name:
    ar: حديث السلفي عن حاكم الكوفة
    en: Hadith al-Silafi an Hakim al-Kufa
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9448
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  ids:
    openiti: 0576AbuTahirSilafi.HadithCanHakimKufa
  sources:
    - work: openiti
      at: 0576AbuTahirSilafi.HadithCanHakimKufa
      for:
        - author
    - work: shamela
      at: "9448"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadith-al-musafaha
  name:
    ar: حديث المصافحة
    en: Hadith al-Musafaha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9452
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1421/2001
  sources:
    - work: shamela
      at: "9452"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shart-al-qiraa-ala-al-shuyukh
  name:
    ar: شرط القراءة على الشيوخ
    en: Shart al-Qira'a ala al-Shuyukh
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 142167
      editor: أبو عبيدة محمد بن فريد زريوح
      publisher: دار التوحيد
      place: الرياض
      year: 1429/2008
  ids:
    openiti: 0576AbuTahirSilafi.ShartQiraa
  sources:
    - work: kashf
      at: 2/1044
      for:
        - name
        - author
    - work: hadiyya
      at: 1/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qasidat-al-silafi
  name:
    ar: قصيدة السلفي
    en: Qasidat al-Silafi
  genres:
    - poetry
  prominence: 1
  editions:
    - shamela: 26670
      editor: أبو عبد الباري رضا بو شامة الجزائري
      publisher: دار ابن حزم
      place: الرياض
      year: 1424/2003
  ids:
    openiti: 0576AbuTahirSilafi.Qasida
  sources:
    - work: openiti
      at: 0576AbuTahirSilafi.Qasida
      for:
        - author
    - work: shamela
      at: "26670"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqaddimat-imla-al-istidhkar
  name:
    ar: مقدمة إملاء الاستذكار للحافظ أبي عمر ابن عبد البر القرطبي
    en: Muqaddimat Imla al-Istidhkar
  genres:
    - hadith-commentary
  prominence: 1
  editions:
    - shamela: 17857
      editor: عبد اللطيف بن محمد الجيلاني
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  relations:
    study-of:
      - al-istidhkar
  ids:
    openiti: 0576AbuTahirSilafi.MuqaddimatImlaIstidhkar
  sources:
    - work: openiti
      at: 0576AbuTahirSilafi.MuqaddimatImlaIstidhkar
      for:
        - author
    - work: shamela
      at: "17857"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntaqa-min-al-safina-al-baghdadiyya
  name:
    ar: منتقى من السفينة البغدادية
    en: Muntaqa min al-Safina al-Baghdadiyya
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26658
      editor: أبو عبد الباري رضا أبو شامة الجزائري
      publisher: دار ابن حزم
      place: الرياض
      year: 1424/2003
  ids:
    openiti: 0576AbuTahirSilafi.MuntaqaMinSafinaBaghdadiyya
  sources:
    - work: openiti
      at: 0576AbuTahirSilafi.MuntaqaMinSafinaBaghdadiyya
      for:
        - author
    - work: shamela
      at: "26658"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sudasiyyat-li-al-silafi
  name:
    ar: السداسيات للسلفي
    en: al-Sudasiyyat li-l-Silafi
    translit: al-Sudāsīyāt lil-Silafī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/982
      for:
        - name
        - author
    - work: hadiyya
      at: 1/87
      for:
        - name
        - author
    - work: kahhala
      at: 2/75
      for:
        - name
        - author
  review:
    status: model-labelled
