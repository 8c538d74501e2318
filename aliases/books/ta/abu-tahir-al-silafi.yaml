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
  ids:
    openiti: 0576AbuTahirSilafi.MucjamSafar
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
      publisher: مكتبة أضواء السلف
  ids:
    openiti: 0576AbuTahirSilafi.Tuyuriyyat
  review:
    status: model-labelled

- id: al-muntaqa-min-kitab-makarim-al-akhlaq
  name:
    ar: المنتقى من كتاب مكارم الأخلاق ومعاليها
    en: al-Muntaqa min Kitab Makarim al-Akhlaq
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 11930
      publisher: دار الفكر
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
    selection-from:
      - mujam-al-safar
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
  ids:
    openiti: 0576AbuTahirSilafi.AhadithCidiyya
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
      publisher: دار الصميعي
  ids:
    openiti: 0576AbuTahirSilafi.MajalisKhamsa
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
      editor: المزيدي
      canonical: true
      reason: It holds parts 1 to 35; the other edition has parts 1 to 10.
    - shamela: 30095
      editor: بو شامة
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
  ids:
    openiti: 0576AbuTahirSilafi.Wajiz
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
      publisher: مكتبة العبيكان
  ids:
    openiti: 0576AbuTahirSilafi.HadithCanHakimKufa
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
      publisher: مكتبة العبيكان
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
  ids:
    openiti: 0576AbuTahirSilafi.ShartQiraa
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
  ids:
    openiti: 0576AbuTahirSilafi.Qasida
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
  relations:
    study-of:
      - al-istidhkar
  ids:
    openiti: 0576AbuTahirSilafi.MuqaddimatImlaIstidhkar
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
  ids:
    openiti: 0576AbuTahirSilafi.MuntaqaMinSafinaBaghdadiyya
  review:
    status: model-labelled
