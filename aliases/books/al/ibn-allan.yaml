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
        - name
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
        - name
        - author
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
        - name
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
        - name
        - author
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
        - name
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
