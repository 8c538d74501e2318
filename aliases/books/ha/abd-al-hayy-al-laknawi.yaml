- id: al-raf-wa-al-takmil
  name:
    ar: الرفع والتكميل في الجرح والتعديل
    en: al-Raf' wa-l-Takmil
    translit: al-Rafʻ wa-al-takmīl fī al-jarḥ wa-al-taʻdīl
  genres:
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الرفع والتكميل
    english-gloss:
      - Elevation and Completion in Narrator Criticism
  editions:
    - shamela: 5973
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1407
  ids:
    openiti: 1304CabdHayyLaknawi.RafcWaTakmil
  sources:
    - work: idah
      at: 1/581
      for:
        - name
        - author
    - work: hadiyya
      at: 2/385
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliq-al-mumajjad
  name:
    ar: التعليق الممجد على موطأ محمد
    en: al-Ta'liq al-Mumajjad
    translit: al-Taʻlīq al-mumajjad ʻalá Muwaṭṭaʼ Muḥammad
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - التعليق الممجد
  editions:
    - shamela: 9804
      editor: تقي الدين الندوي
      publisher: دار القلم
      place: دمشق
      year: 1426/2005
      volumes: 3
  relations:
    commentary-on:
      - al-muwatta
  ids:
    openiti: 1304CabdHayyLaknawi.TacliqMumajjad
  review:
    status: model-labelled

- id: al-fawaid-al-bahiyya
  name:
    ar: الفوائد البهية في تراجم الحنفية
    en: al-Fawa'id al-Bahiyya
    translit: al-Fawāʼid al-bahīyah fī tarājim al-Ḥanafīyah
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الفوائد البهية
  editions:
    - shamela: 132617
      editor: محمد بدر الدين أبو فراس النعساني
      year: 1324
  ids:
    openiti: 1304CabdHayyLaknawi.FawaidBahiyya
  sources:
    - work: idah
      at: 2/204
      for:
        - name
        - author
    - work: hadiyya
      at: 2/385
      for:
        - name
        - author
    - work: kahhala
      at: 11/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athar-al-marfua
  name:
    ar: الآثار المرفوعة في الأخبار الموضوعة
    en: al-Athar al-Marfu'a
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - الآثار المرفوعة
  editions:
    - shamela: 6053
      editor: محمد السعيد بسيوني زغلول
      publisher: مكتبة الشرق الجديد
      place: بغداد
  ids:
    openiti: 1304CabdHayyLaknawi.AtharMarfuca
  sources:
    - work: kahhala
      at: 11/235
      for:
        - author
  review:
    status: model-labelled

- id: al-insaf-fi-hukm-al-itikaf
  name:
    ar: الإنصاف في حكم الاعتكاف
    en: al-Insaf fi Hukm al-I'tikaf
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17742
      editor: مجد بن أحمد مكي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  review:
    status: model-labelled

- id: rad-al-ikhwan
  name:
    ar: ردع الإخوان عن محدثات آخر جمعة رمضان
    en: Rad al-Ikhwan
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17744
      editor: مجد بن أحمد مكي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1420/1999
  ids:
    openiti: 1304CabdHayyLaknawi.RadcIkhwan
  review:
    status: model-labelled

- id: akam-al-nafais
  name:
    ar: آكام النفائس في أداء الأذكار بلسان فارس
    en: Akam al-Nafa'is fi Ada al-Adhkar bi-Lisan Faris
    translit: Ākām al-nafāʼis fī adāʼ al-adhkār bi-lisān Fāris
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 1304CabdHayyLaknawi.AkamNafaish
  sources:
    - work: hadiyya
      at: 2/385
      for:
        - name
        - author
    - work: idah
      at: 1/5
      for:
        - name
        - author
    - work: openiti
      at: 1304CabdHayyLaknawi.AkamNafaish
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafi-al-kabir
  name:
    ar: النافع الكبير لمن يطالع الجامع الصغير
    en: al-Nafi al-Kabir li-man Yutali al-Jami al-Saghir
    translit: al-Nāfiʻ al-kabīr li-man yuṭāliʻ al-Jāmiʻ al-ṣaghīr
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/385
      for:
        - name
        - author
    - work: idah
      at: 2/616
      for:
        - name
        - author
    - work: kahhala
      at: 11/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inba-al-khullan
  name:
    ar: إنباء الخلان بأنباء علماء هندستان
    en: Inba al-Khullan bi-Anba Ulama Hindustan
    translit: Inbāʼ al-khullān bi-anbāʼ ʻulamāʼ Hindustān
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/385
      for:
        - author
    - work: idah
      at: 1/128
      for:
        - name
        - author
    - work: kahhala
      at: 11/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-riaya
  name:
    ar: عمدة الرعاية
    en: Umdat al-Ri'aya
    translit: ʻUmdat al-riʻāyah
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    gloss-on:
      - sharh-al-wiqaya
  ids:
    openiti: 1304CabdHayyLaknawi.CumdatRicaya
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.CumdatRicaya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fulk-al-mashhun-li-al-laknawi
  name:
    ar: الفلك المشحون للكنوي
    en: al-Fulk al-Mashhun li-l-Laknawi
    translit: al-Fulk al-mashḥūn lil-Laknawī
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 1304CabdHayyLaknawi.FalakMashhun
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.FalakMashhun
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-maqal
  name:
    ar: غاية المقال فيما يتعلق بالنعال
    en: Ghayat al-Maqal fima Yata'allaqu bi-l-Ni'al
    translit: Ghāyat al-maqāl fīmā yataʻallaqu bi-al-niʻāl
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 1304CabdHayyLaknawi.GhayatMaqal
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.GhayatMaqal
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihkam-al-qantara
  name:
    ar: إحكام القنطرة في أحكام البسملة
    en: Ihkam al-Qantara fi Ahkam al-Basmala
    translit: Iḥkām al-qanṭarah fī aḥkām al-basmalah
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 1304CabdHayyLaknawi.IhkamQantara
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.IhkamQantara
      for:
        - name
        - author
  review:
    status: model-labelled

- id: imam-al-kalam
  name:
    ar: إمام الكلام فيما يتعلق بالقراءة خلف الإمام
    en: Imam al-Kalam fima Yata'allaqu bi-l-Qira'a Khalfa al-Imam
    translit: Imām al-kalām fīmā yataʻallaqu bi-al-qirāʼah khalfa al-imām
  genres:
    - fiqh-topics
  prominence: 2
  ids:
    openiti: 1304CabdHayyLaknawi.ImamKalam
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.ImamKalam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siaya-fi-kashf-ma
  name:
    ar: السعاية في كشف ما في شرح الوقاية
    en: al-Si'aya fi Kashf ma fi Sharh al-Wiqaya
    translit: al-Siʻāyah fī kashf mā fī Sharḥ al-Wiqāyah
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - sharh-al-wiqaya
  ids:
    openiti: 1304CabdHayyLaknawi.Sicaya
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.Sicaya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-rashid
  name:
    ar: تذكرة الراشد برد تبصرة الناقد
    en: Tadhkirat al-Rashid bi-Radd Tabsirat al-Naqid
    translit: Tadhkirat al-rāshid bi-radd Tabṣirat al-nāqid
  genres:
    - general
  prominence: 2
  ids:
    openiti: 1304CabdHayyLaknawi.TadhkiratRashid
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.TadhkiratRashid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarab-al-amathil-bi-tarajim-al-afadil
  name:
    ar: طرب الأماثل بتراجم الأفاضل
    en: Tarab al-Amathil bi-Tarajim al-Afadil
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-falak-al-dawwar-fi-ruyat-al-hilal-bi-l-nahar
  name:
    ar: الفلك الدوار في رؤية الهلال بالنهار
    en: al-Falak al-Dawwar fi Ru'yat al-Hilal bi-l-Nahar
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.FalakDawwar
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.FalakDawwar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hasrat-al-alam-bi-wafat-marji-al-alam
  name:
    ar: حسرة العالم بوفاة مرجع العالم
    en: Hasrat al-Alam bi-Wafat Marji al-Alam
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.HasratCalam
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.HasratCalam
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-ashraf-fi-al-fath-an-al-mushaf
  name:
    ar: القول الأشرف في الفتح عن المصحف
    en: al-Qawl al-Ashraf fi al-Fath an al-Mushaf
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.QawlAshraf
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.QawlAshraf
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-jazim
  name:
    ar: القول الجازم في سقوط الحد بنكاح المحارم
    en: al-Qawl al-Jazim fi Suqut al-Hadd bi-Nikah al-Maharim
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.QawlJazim
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.QawlJazim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-manshur-fi-hilal-khayr-al-shuhur
  name:
    ar: القول المنشور في هلال خير الشهور
    en: al-Qawl al-Manshur fi Hilal Khayr al-Shuhur
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.QawlManshur
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.QawlManshur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qut-al-mughtadhin-bi-fath-al-muqtadin
  name:
    ar: قوت المغتذين بفتح المقتدين
    en: Qut al-Mughtadhin bi-Fath al-Muqtadin
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.QawtMughtadhin
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.QawtMughtadhin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadwir-al-falak
  name:
    ar: تدوير الفلك في حصول الجماعة بالجن والملك
    en: Tadwir al-Falak fi Husul al-Jama'a bi-l-Jinn wa-l-Malak
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.TadwirFalak
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.TadwirFalak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahqiq-al-ajib-fi-al-tathwib
  name:
    ar: التحقيق العجيب في التثويب
    en: al-Tahqiq al-Ajib fi al-Tathwib
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.TahqiqCajib
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.TahqiqCajib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarwih-al-jinan-bi-tashrih-hukm-shurb-al-dukhan
  name:
    ar: ترويح الجنان بتشريح حكم شرب الدخان
    en: Tarwih al-Jinan bi-Tashrih Hukm Shurb al-Dukhan
  genres:
    - fiqh-topics
  prominence: 1
  ids:
    openiti: 1304CabdHayyLaknawi.TarwijJinan
  sources:
    - work: openiti
      at: 1304CabdHayyLaknawi.TarwijJinan
      for:
        - name
        - author
  review:
    status: model-labelled
