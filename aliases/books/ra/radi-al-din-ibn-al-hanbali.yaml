- id: sahm-al-alhaz
  name:
    ar: سهم الألحاظ في وهم الألفاظ
    en: Sahm al-Alhaz
  genres:
    - philology
  prominence: 1
  editions:
    - shamela: 6921
      editor: حاتم صالح الضامن
      publisher: عالم الكتب
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0971IbnIbrahimIbnHanbaliHalabi.SahmAlhaz
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - author
  review:
    status: model-labelled

- id: qafw-al-athar
  name:
    ar: قفو الأثر في صفوة علوم الأثر
    en: Qafw al-Athar
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - قفو الأثر
  editions:
    - shamela: 1531
      editor: عبد الفتاح أبو غدة
      publisher: مكتب المطبوعات الإسلامية
      place: حلب
      year: 1408
  ids:
    openiti: 0971IbnIbrahimIbnHanbaliHalabi.QafwAthar
  sources:
    - work: openiti
      at: 0971IbnIbrahimIbnHanbaliHalabi.QafwAthar
      for:
        - author
    - work: shamela
      at: "1531"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-man-nasiya
  name:
    ar: تذكرة من نسي بالوسط الهندسي
    en: Tadhkirat man Nasiya bi-l-Wasat al-Handasi
    translit: Tadhkirat man nasiya bi-al-wasaṭ al-handasī
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kashf
      at: 1/391
      for:
        - name
        - author
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_3916
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zubad-wa-al-darab
  name:
    ar: الزبد والضرب في تاريخ حلب
    en: al-Zubad wa-l-Darab fi Tarikh Halab
    translit: al-Zubad wa-al-ḍarab fī tārīkh Ḥalab
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/949
      for:
        - name
        - author
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_6414
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durr-al-habab
  name:
    ar: در الحبب في تاريخ أعيان حلب
    en: Durr al-Habab fi Tarikh A'yan Halab
    translit: Durr al-ḥabab fī tārīkh aʻyān Ḥalab
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
    - work: fihrist
      at: work_4035
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadaiq-al-unsiyya
  name:
    ar: الحدائق الأنسية في كشف حقائق الأندلسية
    en: al-Hada'iq al-Unsiyya fi Kashf Haqa'iq al-Andalusiyya
    translit: al-Ḥadāʼiq al-unsīyah fī kashf ḥaqāʼiq al-Andalusīyah
  genres:
    - prosody
  prominence: 2
  sources:
    - work: kashf
      at: 1/633
      for:
        - name
        - author
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: fihrist
      at: work_4928
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-athar-al-rafia
  name:
    ar: الآثار الرفيعة في مآثر بني ربيعة
    en: al-Athar al-Rafi'a fi Ma'athir Bani Rabi'a
    translit: al-Āthār al-rafīʻah fī maʼāthir Banī Rabīʻah
  genres:
    - genealogy
  prominence: 2
  sources:
    - work: kashf
      at: 1/9
      for:
        - name
        - author
    - work: hadiyya
      at: 2/248
      for:
        - author
      says:
        name: الآثار الرفيعة في مآثر نبي ربيعة
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rabt-al-shawarid
  name:
    ar: ربط الشوارد في حل الشواهد
    en: Rabt al-Shawarid fi Hall al-Shawahid
    translit: Rabṭ al-shawārid fī ḥall al-shawāhid
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/832
      for:
        - name
        - author
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ikhbar-al-mustafid
  name:
    ar: إخبار المستفيد بأخبار خالد بن الوليد
    en: Ikhbar al-Mustafid bi-Akhbar Khalid ibn al-Walid
    translit: Ikhbār al-mustafīd bi-akhbār Khālid ibn al-Walīd
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: idah
      at: 1/46
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: unmudhaj-al-ulum
  name:
    ar: أنموذج العلوم لذوي البصائر والفهوم
    en: Unmudhaj al-Ulum li-Dhawi al-Basa'ir wa-l-Fuhum
    translit: Unmūdhaj al-ʻulūm li-dhawī al-baṣāʼir wa-al-fuhūm
  genres:
    - compendia
  prominence: 2
  sources:
    - work: kashf
      at: 1/184
      for:
        - name
        - author
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: kahhala
      at: 8/223
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-halak
  name:
    ar: أنوار الحلك على شرح المنار لابن ملك
    en: Anwar al-Halak ala Sharh al-Manar li-Ibn Malak
    translit: Anwār al-ḥalak ʻalá Sharḥ al-Manār li-Ibn Malak
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    gloss-on:
      - sharh-manar-al-anwar-li-abd-al-latif-ibn-malak
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahr-al-awwam
  name:
    ar: بحر العوام فيما أصاب فيه العوام
    en: Bahr al-Awwam fima Asaba Fihi al-Awamm
    translit: Baḥr al-ʻawwām fīmā aṣāba fīhi al-ʻawāmm
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-hijab
  name:
    ar: رفع الحجاب عن قواعد الحساب
    en: Raf al-Hijab an Qawa'id al-Hisab
    translit: Rafʻ al-ḥijāb ʻan qawāʻid al-ḥisāb
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadaiq-ahdaq-al-azhar-wa-masabih-anwar-al-anwar
  name:
    ar: حدائق أحداق الأزهار ومصابيح أنوار الأنوار
    en: Hada'iq Ahdaq al-Azhar wa-Masabih Anwar al-Anwar
  genres:
    - compendia
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: fihrist
      at: work_2957
      for:
        - name
        - author
    - work: kashf
      at: 1/632
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-satia-fi-al-adwiya-al-qatia
  name:
    ar: الدرر الساطعة في الأدوية القاطعة
    en: al-Durar al-Sati'a fi al-Adwiya al-Qati'a
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 8/223
      for:
        - name
        - author
    - work: idah
      at: 1/466
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawaih-al-udiyya-fi-al-madaih-al-suudiyya
  name:
    ar: الروائح العودية في المدائح السعودية
    en: al-Rawa'ih al-Udiyya fi al-Mada'ih al-Su'udiyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhubalat-al-siraj-ala-risalat-al-siraj
  name:
    ar: ذبالة السراج على رسالة السراج
    en: Dhubalat al-Siraj ala Risalat al-Siraj
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaid-al-sirriyya
  name:
    ar: الفوائد السرية في شرح المقدمة الجزرية
    en: al-Fawa'id al-Sirriyya fi Sharh al-Muqaddima al-Jazariyya
  genres:
    - recitation
  prominence: 1
  relations:
    commentary-on:
      - al-muqaddima-al-jazariyya
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: tdv
      at: ibnul-hanbeli-radiyyuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhirat-al-mamat-fi-al-qawl-bi-talqin-man-mat
  name:
    ar: ذخيرة الممات في القول بتلقين من مات
    en: Dhakhirat al-Mamat fi al-Qawl bi-Talqin Man Mat
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - author
    - work: kashf
      at: 1/824
      for:
        - author
  review:
    status: model-labelled

- id: al-sharab-al-nili-fi-wilayat-al-jili
  name:
    ar: الشراب النيلي في ولاية الجيلي
    en: al-Sharab al-Nili fi Wilayat al-Jili
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - name
        - author
    - work: kashf
      at: 2/1030
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mughni-al-habib-ala-mughni-al-labib
  name:
    ar: مغني الحبيب على مغني اللبيب
    en: Mughni al-Habib ala Mughni al-Labib
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - mughni-al-labib
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - author
      says:
        name: مغنى الحبيب عن مغنى اللبيب
    - work: kashf
      at: 2/1754
      for:
        - name
        - author
  review:
    status: model-labelled

- id: makhayil-al-malaha-fi-masail-al-misaha
  name:
    ar: مخايل الملاحة في مسائل المساحة
    en: Makhayil al-Malaha fi Masa'il al-Misaha
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/248
      for:
        - author
    - work: idah
      at: 2/446
      for:
        - author
  review:
    status: model-labelled
