- id: dalil-al-falihin
  name:
    ar: دليل الفالحين لطرق رياض الصالحين
    en: Dalil al-Falihin
    translit: Dalīl al-fāliḥīn li-ṭuruq Riyāḍ al-ṣāliḥīn
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - دليل الفالحين
  editions:
    - shamela: 140
      editor: خليل مأمون شيحا
      publisher: دار المعرفة
      place: بيروت
      year: 1425/2004
      volumes: 8
  relations:
    commentary-on:
      - riyad-al-salihin
  ids:
    openiti: 1057IbnCallan.DalilFalihin
  sources:
    - work: idah
      at: 1/479
      for:
        - author
    - work: kahhala
      at: 11/54
      for:
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-rabbaniyya
  name:
    ar: الفتوحات الربانية على الأذكار النواوية
    en: al-Futuhat al-Rabbaniyya
    translit: al-Futūḥāt al-rabbānīyah ʻalá al-Adhkār al-Nawāwīyah
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الفتوحات الربانية
  editions:
    - shamela: 23625
      publisher: جمعية النشر والتأليف الأزهرية
      volumes: 7
  relations:
    commentary-on:
      - al-adhkar-al-nawawi
  ids:
    openiti: 1057IbnCallan.FutuhatRabbaniyya
  sources:
    - work: kashf
      at: 1/689
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-al-fadil
  name:
    ar: إتحاف الفاضل بالفعل المبني لغير الفاعل
    en: Ithaf al-Fadil
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6977
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2001
  ids:
    openiti: 1057IbnCallan.IthafFadil
  sources:
    - work: kahhala
      at: 11/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashr-alwiyat-al-tashrif
  name:
    ar: نشر ألوية التشريف بالإعلام والتعريف بمن له ولاية عمارة ما سقط من البيت الشريف
    en: Nashr Alwiyat al-Tashrif
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17792
      editor: محمد أبو بكر عبد الله باذيب
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 1057IbnCallan.NashrAlwiyatTashrif
  sources:
    - work: idah
      at: 2/647
      for:
        - name
        - author
    - work: hadiyya
      at: 2/284
      for:
        - author
  review:
    status: model-labelled

- id: rawdat-al-safa-fi-adab-ziyarat-al-mustafa
  name:
    ar: روضة الصفا في آداب زيارة المصطفى
    en: Rawdat al-Safa fi Adab Ziyarat al-Mustafa
    translit: Rawḍat al-ṣafā fī ādāb ziyārat al-Muṣṭafá
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/926
      for:
        - name
        - author
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diya-al-sabil
  name:
    ar: ضياء السبيل إلى معالم التنزيل
    en: Diya al-Sabil ila Ma'alim al-Tanzil
    translit: Ḍiyāʼ al-sabīl ilá maʻālim al-tanzīl
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: kashf
      at: 2/1091
      for:
        - author
      says:
        name: ضياء السبيل إلى معاني التنزيل
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: kahhala
      at: 11/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-iltibas
  name:
    ar: رفع الالتباس ببيان اشتراك معاني الفاتحة وسورة الناس
    en: Raf al-Iltibas bi-Bayan Ishtirak Ma'ani al-Fatiha wa-Surat al-Nas
    translit: Rafʻ al-iltibās bi-bayān ishtirāk maʻānī al-Fātiḥah wa-Sūrat al-Nās
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - author
    - work: idah
      at: 1/577
      for:
        - name
        - author
    - work: kahhala
      at: 11/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-fattah
  name:
    ar: فتح الفتاح في شرح الإيضاح
    en: Fath al-Fattah fi Sharh al-Idah
    translit: Fatḥ al-Fattāḥ fī sharḥ al-Īḍāḥ
  genres:
    - shafii-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-idah-fi-manasik-al-hajj
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 2/168
      for:
        - name
        - author
    - work: kahhala
      at: 11/54
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-alam-al-mufrad
  name:
    ar: العلم المفرد في فضل الحجر الأسود
    en: al-Alam al-Mufrad fi Fadl al-Hajar al-Aswad
    translit: al-ʻAlam al-mufrad fī faḍl al-Ḥajar al-Aswad
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1161
      for:
        - name
        - author
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-fathiyya-fi-sharh-al-tariqa-al-muhammadiyya
  name:
    ar: المواهب الفتحية في شرح الطريقة المحمدية
    en: al-Mawahib al-Fathiyya fi Sharh al-Tariqa al-Muhammadiyya
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  sources:
    - work: kahhala
      at: 11/54
      for:
        - name
        - author
    - work: hadiyya
      at: 2/284
      for:
        - author
      says:
        name: المواهب الفتحية في الطريقة المحمدية
  review:
    status: model-labelled

- id: asna-al-mawahib-wa-l-futuh
  name:
    ar: أسنى المواهب والفتوح بعمارة المقام الإبراهيمي وباب الكعبة وسقفها والسطوح
    en: Asna al-Mawahib wa-l-Futuh bi-Imarat al-Maqam al-Ibrahimi wa-Bab al-Ka'ba wa-Saqfiha wa-l-Sutuh
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 1/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ilam-al-ikhwan-bi-tahrim-al-dukhan
  name:
    ar: إعلام الإخوان بتحريم الدخان
    en: I'lam al-Ikhwan bi-Tahrim al-Dukhan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 1/100
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqwal-al-muarrifa-bi-fadail-amal-arafa
  name:
    ar: الأقوال المعرفة بفضائل أعمال عرفة
    en: al-Aqwal al-Mu'arrifa bi-Fada'il A'mal Arafa
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 1/114
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inba-al-muayyad-al-jalil-murad
  name:
    ar: إنباء المؤيد الجليل مراد ببناء بيت الوهاب الجواد
    en: Inba al-Mu'ayyad al-Jalil Murad bi-Bina Bayt al-Wahhab al-Jawad
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - author
    - work: idah
      at: 1/128
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-zurafa-fi-marifat-al-rudafa
  name:
    ar: بغية الظرفا في معرفة الردفا
    en: Bughyat al-Zurafa fi Ma'rifat al-Rudafa
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 1/189
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-dhawi-al-idrak-fi-al-man-min-al-tunbak
  name:
    ar: تحفة ذوي الإدراك في المنع من التنباك
    en: Tuhfat Dhawi al-Idrak fi al-Man min al-Tunbak
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 1/247
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-nazm-umm-al-barahin
  name:
    ar: العقد الثمين في نظم أم البراهين
    en: al-Iqd al-Thamin fi Nazm Umm al-Barahin
  genres:
    - creed
  prominence: 1
  relations:
    versification-of:
      - umm-al-barahin
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 2/105
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-wafi-fi-nazm-aqidat-al-nasafi
  name:
    ar: العقد الوفي في نظم عقيدة النسفي
    en: al-Iqd al-Wafi fi Nazm Aqidat al-Nasafi
  genres:
    - creed
  prominence: 1
  relations:
    versification-of:
      - al-aqaid-al-nasafiyya
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 2/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-ifada-fi-ahruf-al-ziyada
  name:
    ar: عيون الإفادة في أحرف الزيادة
    en: Uyun al-Ifada fi Ahruf al-Ziyada
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 2/133
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-karim-al-fattah
  name:
    ar: فتح الكريم الفتاح في حكم ما سد به البيت من حصر وأعواد وألواح
    en: Fath al-Karim al-Fattah fi Hukm Ma Sudda bihi al-Bayt min Husur wa-A'wad wa-Alwah
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 2/170
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-karim-al-qadir
  name:
    ar: فتح الكريم القادر ببيان ما يتعلق بعاشوراء من الفضائل
    en: Fath al-Karim al-Qadir bi-Bayan Ma Yata'allaqu bi-Ashura min al-Fada'il
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - author
    - work: idah
      at: 2/170
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-haqq-wa-l-naql-al-sarih
  name:
    ar: القول الحق والنقل الصريح بجواز أن يدرس بجوف الكعبة الحديث الصحيح
    en: al-Qawl al-Haqq wa-l-Naql al-Sarih bi-Jawaz an Yudrasa bi-Jawf al-Ka'ba al-Hadith al-Sahih
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - author
    - work: idah
      at: 2/248
      for:
        - name
        - author
  review:
    status: model-labelled

- id: miftah-al-bilad-fi-fadail-al-ghazw-wa-l-jihad
  name:
    ar: مفتاح البلاد في فضائل الغزو والجهاد
    en: Miftah al-Bilad fi Fada'il al-Ghazw wa-l-Jihad
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - name
        - author
    - work: idah
      at: 2/523
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-man-allafa-fima-yursamu
  name:
    ar: منهج من ألف فيما يرسم بالياء ويرسم بالألف
    en: Manhaj Man Allafa fima Yursamu bi-l-Ya wa-Yursamu bi-l-Alif
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/283
      for:
        - author
    - work: idah
      at: 2/593
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-manhal-al-adhb-al-mufrad
  name:
    ar: المنهل العذب المفرد في الفتح العثماني لمصر ومن ولي نيابة تلك البلد
    en: al-Manhal al-Adhb al-Mufrad fi al-Fath al-Uthmani li-Misr wa-Man Waliya Niyabat Tilka al-Balad
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
    - work: idah
      at: 2/594
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mawrid-al-safa-fi-mawlid-al-mustafa
  name:
    ar: مورد الصفا في مولد المصطفى
    en: Mawrid al-Safa fi Mawlid al-Mustafa
  genres:
    - sira
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
    - work: idah
      at: 2/605
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafahat-al-arija
  name:
    ar: النفحات الأريجة في متعلقات بيت أم المؤمنين خديجة
    en: al-Nafahat al-Arija fi Muta'allaqat Bayt Umm al-Mu'minin Khadija
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
    - work: idah
      at: 2/663
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajh-al-sabih-fi-khatm-al-sahih
  name:
    ar: الوجه الصبيح في ختم الصحيح
    en: al-Wajh al-Sabih fi Khatm al-Sahih
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/284
      for:
        - name
        - author
    - work: idah
      at: 2/702
      for:
        - name
        - author
  review:
    status: model-labelled
