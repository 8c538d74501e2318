- id: tatir-al-anam
  name:
    ar: تعطير الأنام في تعبير المنام
    en: Ta'tir al-Anam
    translit: Taʻṭīr al-anām fī taʻbīr al-manām
  genres:
    - other-sciences
  prominence: 3
  aliases:
    short-title:
      - تعطير الأنام
    full-title:
      - تعطير الأنام في تفسير الأحلام
    english-gloss:
      - Perfuming Mankind in the Interpretation of Dreams
  editions:
    - shamela: 1217
      publisher: دار الفكر
      place: بيروت
      volumes: 1
  ids:
    openiti: 1143CabdGhaniNabulusi.TactirAnam
  sources:
    - work: idah
      at: 1/297
      for:
        - name
        - author
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: kahhala
      at: 5/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadiqa-al-nadiyya
  name:
    ar: الحديقة الندية شرح الطريقة المحمدية
    en: al-Hadiqa al-Nadiyya
  genres:
    - piety
    - sufism
  prominence: 2
  aliases:
    short-title:
      - الحديقة الندية
  relations:
    commentary-on:
      - al-tariqa-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-haqiqa-wa-al-majaz-fi-al-rihla
  name:
    ar: الحقيقة والمجاز في الرحلة إلى بلاد الشام ومصر والحجاز
    en: al-Haqiqa wa-l-Majaz fi al-Rihla
  genres:
    - geography
  prominence: 2
  sources:
    - work: idah
      at: 1/412
      for:
        - author
      says:
        name: الحقيقة والمجاز في رحلة بلاد الشام ومصر والحجاز
    - work: kahhala
      at: 5/271
      for:
        - author
      says:
        name: الحقيقة والمجاز في رحلة بلاد الشام ومصر والحجاز
    - work: fihrist
      at: work_1235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-nusus
  name:
    ar: جواهر النصوص في حل كلمات الفصوص
    en: Jawahir al-Nusus
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - fusus-al-hikam
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: kahhala
      at: 5/271
      for:
        - name
        - author
    - work: fihrist
      at: work_7509
      for:
        - author
  review:
    status: model-labelled

- id: kashf-al-nur
  name:
    ar: كشف النور عن أصحاب القبور
    en: Kashf al-Nur an Ashab al-Qubur
    translit: Kashf al-nūr ʻan aṣḥāb al-qubūr
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 1143CabdGhaniNabulusi.KashfNur
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: idah
      at: 2/369
      for:
        - name
        - author
    - work: openiti
      at: 1143CabdGhaniNabulusi.KashfNur
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sulh-bayna-al-ikhwan
  name:
    ar: الصلح بين الإخوان في حكم إباحة الدخان
    en: al-Sulh bayna al-Ikhwan fi Hukm Ibahat al-Dukhan
    translit: al-Ṣulḥ bayna al-ikhwān fī ḥukm ibāḥat al-dukhān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
    - work: idah
      at: 2/70
      for:
        - name
        - author
    - work: fihrist
      at: work_2277
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-anwar-al-ilahiyya-sharh-al-muqaddima-al-sanusiyya
  name:
    ar: الأنوار الإلهية شرح المقدمة السنوسية
    en: al-Anwar al-Ilahiyya Sharh al-Muqaddima al-Sanusiyya
    translit: al-Anwār al-ilāhīyah sharḥ al-Muqaddimah al-Sanūsīyah
  genres:
    - creed
  prominence: 2
  relations:
    commentary-on:
      - umm-al-barahin
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/137
      for:
        - name
        - author
    - work: fihrist
      at: work_7584
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kawkab-al-mabani-wa-mawkib-al-maani
  name:
    ar: كوكب المباني وموكب المعاني
    en: Kawkab al-Mabani wa-Mawkib al-Ma'ani
    translit: Kawkab al-mabānī wa-mawkib al-maʻānī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: idah
      at: 2/394
      for:
        - name
        - author
    - work: fihrist
      at: work_7600
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lamaat-al-barq-al-najdi-sharh-tajalliyyat-mahmud-afandi
  name:
    ar: لمعات البرق النجدي شرح تجليات محمود أفندي
    en: Lama'at al-Barq al-Najdi Sharh Tajalliyyat Mahmud Afandi
    translit: Lamaʻāt al-barq al-Najdī sharḥ Tajallīyāt Maḥmūd Afandī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: idah
      at: 2/410
      for:
        - name
        - author
    - work: fihrist
      at: work_1571
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maarif-al-ghaybiyya-sharh-al-ayniyya-al-jiliyya
  name:
    ar: المعارف الغيبية شرح العينية الجيلية
    en: al-Ma'arif al-Ghaybiyya Sharh al-Ayniyya al-Jiliyya
    translit: al-Maʻārif al-ghaybīyah sharḥ al-ʻAynīyah al-Jīlīyah
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-nadirat-al-ayniyya
  sources:
    - work: hadiyya
      at: 1/594
      for:
        - name
        - author
    - work: idah
      at: 2/504
      for:
        - name
        - author
    - work: fihrist
      at: work_7621
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-dalalat
  name:
    ar: إيضاح الدلالات في سماع الآلات
    en: Idah al-Dalalat fi Sama al-Alat
    translit: Īḍāḥ al-dalālāt fī samāʻ al-ālāt
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/154
      for:
        - name
        - author
    - work: fihrist
      at: work_2659
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alam-al-malaha
  name:
    ar: علم الملاحة في علم الفلاحة
    en: Alam al-Malaha fi Ilm al-Filaha
    translit: ʻAlam al-malāḥah fī ʻilm al-filāḥah
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: idah
      at: 2/119
      for:
        - name
        - author
    - work: fihrist
      at: work_9929
      for:
        - name
        - author
  review:
    status: model-labelled

- id: munaghat-al-qadim-wa-munajat-al-hakim
  name:
    ar: مناغاة القديم ومناجاة الحكيم
    en: Munaghat al-Qadim wa-Munajat al-Hakim
    translit: Munāghāt al-Qadīm wa-munājāt al-Ḥakīm
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/594
      for:
        - author
    - work: idah
      at: 2/559
      for:
        - author
  review:
    status: model-labelled

- id: al-radd-al-matin
  name:
    ar: الرد المتين على منتقص العارف محيي الدين
    en: al-Radd al-Matin ala Muntaqis al-Arif Muhyi al-Din
    translit: al-Radd al-matīn ʻalá muntaqiṣ al-ʻārif Muḥyī al-Dīn
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - author
    - work: idah
      at: 1/556
      for:
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idah-al-maqsud
  name:
    ar: إيضاح المقصود من معنى وحدة الوجود
    en: Idah al-Maqsud min Ma'na Wahdat al-Wujud
    translit: Īḍāḥ al-maqṣūd min maʻná waḥdat al-wujūd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/158
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tuhfa-al-nabulusiyya
  name:
    ar: التحفة النابلسية في الرحلة الطرابلسية
    en: al-Tuhfa al-Nabulusiyya fi al-Rihla al-Tarabulusiyya
    translit: al-Tuḥfah al-Nābulusīyah fī al-riḥlah al-Ṭarābulusīyah
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: idah
      at: 1/260
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: radd-al-muftari
  name:
    ar: رد المفتري عن الطعن في الششتري
    en: Radd al-Muftari an al-Ta'n fi al-Shushtari
    translit: Radd al-muftarī ʻan al-ṭaʻn fī al-Shushtarī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - author
      says:
        name: رد المفترى على الطعن للششتري
    - work: idah
      at: 1/556
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wujud-al-haqq-wa-al-khitab-al-sidq
  name:
    ar: الوجود الحق والخطاب الصدق
    en: al-Wujud al-Haqq wa-l-Khitab al-Sidq
    translit: al-Wujūd al-ḥaqq wa-al-khiṭāb al-ṣidq
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: idah
      at: 2/348
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: izalat-al-khafa-an-hilyat-al-mustafa
  name:
    ar: إزالة الخفا عن حلية المصطفى
    en: Izalat al-Khafa an Hilyat al-Mustafa
    translit: Izālat al-khafā ʻan ḥilyat al-Muṣṭafá
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/65
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukhbat-al-masala-sharh-al-tuhfa-al-mursala
  name:
    ar: نخبة المسألة شرح التحفة المرسلة
    en: Nukhbat al-Mas'ala Sharh al-Tuhfa al-Mursala
    translit: Nukhbat al-masʼalah sharḥ al-Tuḥfah al-mursalah
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-tuhfa-al-mursala
  sources:
    - work: hadiyya
      at: 1/594
      for:
        - name
        - author
    - work: fihrist
      at: work_2170
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-al-dawawin-wa-rayhan-al-rayahin
  name:
    ar: ديوان الدواوين وريحان الرياحين
    en: Diwan al-Dawawin wa-Rayhan al-Rayahin
    translit: Dīwān al-dawāwīn wa-rayḥān al-rayāḥīn
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_7544
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uqud-al-luluiyya-fi-tariq-al-sada-al-mawlawiyya
  name:
    ar: العقود اللؤلؤية في طريق السادة المولوية
    en: al-Uqud al-Lu'lu'iyya fi Tariq al-Sada al-Mawlawiyya
    translit: al-ʻUqūd al-luʼluʼīyah fī ṭarīq al-sādah al-Mawlawīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - author
      says:
        name: العقود اللؤلؤية في طريق المولوية
    - work: fihrist
      at: work_7618
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hullat-al-dhahab-al-ibriz
  name:
    ar: حلة الذهب الإبريز في رحلة بعلبك والبقاع العزيز
    en: Hullat al-Dhahab al-Ibriz fi Rihlat Ba'labakk wa-l-Biqa al-Aziz
    translit: Ḥullat al-dhahab al-ibrīz fī riḥlat Baʻlabakk wa-al-Biqāʻ al-ʻazīz
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fath-al-rabbani-wa-al-fayd-al-rahmani-li-al-nabulusi
  name:
    ar: الفتح الرباني والفيض الرحماني للنابلسي
    en: al-Fath al-Rabbani wa-l-Fayd al-Rahmani li-l-Nabulusi
    translit: al-Fatḥ al-rabbānī wa-al-fayḍ al-raḥmānī lil-Nābulusī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-sul-fi-hilyat-al-rasul
  name:
    ar: نهاية السول في حلية الرسول
    en: Nihayat al-Sul fi Hilyat al-Rasul
    translit: Nihāyat al-sūl fī ḥilyat al-Rasūl
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/594
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rashahat-al-aqlam-sharh-kifayat-al-ghulam
  name:
    ar: رشحات الأقلام شرح كفاية الغلام
    en: Rashahat al-Aqlam Sharh Kifayat al-Ghulam
    translit: Rashaḥāt al-aqlām sharḥ Kifāyat al-ghulām
  genres:
    - hanafi-fiqh
  prominence: 2
  relations:
    commentary-on:
      - kifayat-al-ghulam-fi-arkan-al-islam
  sources:
    - work: idah
      at: 1/573
      for:
        - name
        - author
    - work: fihrist
      at: work_7738
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrik-al-iqlid
  name:
    ar: تحريك الإقليد في فتح باب التوحيد
    en: Tahrik al-Iqlid fi Fath Bab al-Tawhid
    translit: Taḥrīk al-iqlīd fī fatḥ bāb al-tawḥīd
  genres:
    - creed
  prominence: 2
  ids:
    openiti: 1143CabdGhaniNabulusi.TahrikIqlid
  sources:
    - work: openiti
      at: 1143CabdGhaniNabulusi.TahrikIqlid
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-ghulam-fi-arkan-al-islam
  name:
    ar: كفاية الغلام في أركان الإسلام
    en: Kifayat al-Ghulam fi Arkan al-Islam
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: idah
      at: 2/373
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khamrat-al-han-wa-rannat-al-alhan
  name:
    ar: خمرة الحان ورنة الألحان
    en: Khamrat al-Han wa-Rannat al-Alhan
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
    - work: fihrist
      at: work_2169
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-qadiyya
  name:
    ar: تحقيق القضية في الفرق بين الرشوة والهدية
    en: Tahqiq al-Qadiyya fi al-Farq bayna al-Rishwa wa-l-Hadiyya
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: idah
      at: 1/267
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-sari-fi-haqiqat-al-juz-al-ikhtiyari
  name:
    ar: الكوكب الساري في حقيقة الجزء الاختياري
    en: al-Kawkab al-Sari fi Haqiqat al-Juz al-Ikhtiyari
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: idah
      at: 2/394
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-mutalali-fi-sharh-qasidat-al-ghazali
  name:
    ar: الكوكب المتلالي في شرح قصيدة الغزالي
    en: al-Kawkab al-Mutalali fi Sharh Qasidat al-Ghazali
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/593
      for:
        - name
        - author
    - work: idah
      at: 2/394
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nafahat-al-azhar-ala-nasamat-al-ashar
  name:
    ar: نفحات الأزهار على نسمات الأسحار
    en: Nafahat al-Azhar ala Nasamat al-Ashar
  genres:
    - rhetoric
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/594
      for:
        - name
        - author
    - work: idah
      at: 2/663
      for:
        - name
        - author
    - work: tdv
      at: nablusi-abdulgani-b-ismail
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ibanat-al-nass-fi-masalat-al-qass
  name:
    ar: إبانة النص في مسألة القص
    en: Ibanat al-Nass fi Mas'alat al-Qass
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/8
      for:
        - author
  review:
    status: model-labelled

- id: al-abyat-al-nuraniyya
  name:
    ar: الأبيات النورانية في ملوك الدولة العثمانية
    en: al-Abyat al-Nuraniyya fi Muluk al-Dawla al-Uthmaniyya
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/13
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-al-sari
  name:
    ar: إتحاف الساري في زيارة الشيخ مدرك الفزاري
    en: Ithaf al-Sari fi Ziyarat al-Shaykh Mudrik al-Fazari
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/19
      for:
        - author
  review:
    status: model-labelled

- id: ithaf-man-badara-ila-hukm-al-nushadir
  name:
    ar: إتحاف من بادر إلى حكم النوشادر
    en: Ithaf Man Badara ila Hukm al-Nushadir
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/20
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-unsiyya-an-al-asila-al-qudsiyya
  name:
    ar: الأجوبة الأنسية عن الأسئلة القدسية
    en: al-Ajwiba al-Unsiyya an al-As'ila al-Qudsiyya
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-batta-an-al-asila-al-sitta
  name:
    ar: الأجوبة البتة عن الأسئلة الستة
    en: al-Ajwiba al-Batta an al-As'ila al-Sitta
  genres:
    - fatwas
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/26
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ihtiram-al-khubz-wa-shukr-al-nima-alayhi
  name:
    ar: احترام الخبز وشكر النعمة عليه
    en: Ihtiram al-Khubz wa-Shukr al-Ni'ma alayhi
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/31
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-mutamalli-fi-tabligh-ghayr-al-musalli
  name:
    ar: إرشاد المتملي في تبليغ غير المصلي
    en: Irshad al-Mutamalli fi Tabligh Ghayr al-Musalli
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/63
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ishtibak-al-asinna
  name:
    ar: اشتباك الأسنة في الجواب عن الفرض والسنة
    en: Ishtibak al-Asinna fi al-Jawab an al-Fard wa-l-Sunna
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/86
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ishraq-al-maalim-fi-ahkam-al-mazalim
  name:
    ar: إشراق المعالم في أحكام المظالم
    en: Ishraq al-Ma'alim fi Ahkam al-Mazalim
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/87
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itlaq-al-quyud-sharh-mirat-al-wujud
  name:
    ar: إطلاق القيود شرح مرآة الوجود
    en: Itlaq al-Quyud Sharh Mir'at al-Wujud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/95
      for:
        - name
        - author
  review:
    status: model-labelled

- id: anwar-al-suluk-fi-asrar-al-muluk
  name:
    ar: أنوار السلوك في أسرار الملوك
    en: Anwar al-Suluk fi Asrar al-Muluk
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/590
      for:
        - name
        - author
    - work: idah
      at: 1/144
      for:
        - author
  review:
    status: model-labelled

- id: burhan-al-thubut-fi-tabriat-harut-wa-marut
  name:
    ar: برهان الثبوت في تبرئة هاروت وماروت
    en: Burhan al-Thubut fi Tabri'at Harut wa-Marut
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: idah
      at: 1/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-muktafi-fi-jawaz-al-khuff-al-hanafi
  name:
    ar: بغية المكتفي في جواز الخف الحنفي
    en: Bughyat al-Muktafi fi Jawaz al-Khuff al-Hanafi
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: idah
      at: 1/191
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahrik-silsilat-al-widad
  name:
    ar: تحريك سلسلة الوداد في مسألة خلق أفعال العباد
    en: Tahrik Silsilat al-Widad fi Mas'alat Khalq Af'al al-Ibad
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - author
      says:
        name: تحريك سلسلة الوداد في مسألة خلق العباد
    - work: idah
      at: 1/235
      for:
        - author
  review:
    status: model-labelled

- id: tahsil-al-ajr-fi-hukm-adhan-al-fajr
  name:
    ar: تحصيل الأجر في حكم أذان الفجر
    en: Tahsil al-Ajr fi Hukm Adhan al-Fajr
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - author
      says:
        name: تحصيل الاجر في اذان الفجر
    - work: idah
      at: 1/235
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahqiq-al-intisar
  name:
    ar: تحقيق الانتصار في اتفاق الأشعري والماتريدي على الاختيار
    en: Tahqiq al-Intisar fi Ittifaq al-Ash'ari wa-l-Maturidi ala al-Ikhtiyar
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - author
    - work: idah
      at: 1/264
      for:
        - author
  review:
    status: model-labelled

- id: tashhidh-al-adhhan-fi-tathir-al-adhan
  name:
    ar: تشحيذ الأذهان في تطهير الأدهان
    en: Tashhidh al-Adhhan fi Tathir al-Adhan
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - author
      says:
        name: تشحيذ الأذهان في تطهير الأذهان
    - work: idah
      at: 1/289
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takmil-al-nuut-fi-luzum-al-buyut
  name:
    ar: تكميل النعوت في لزوم البيوت
    en: Takmil al-Nu'ut fi Luzum al-Buyut
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - author
      says:
        name: تكميل النعوت في لزوم الثبوت
    - work: idah
      at: 1/317
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tanbih-min-al-nawm-fi-mawajid-al-qawm
  name:
    ar: التنبيه من النوم في مواجيد القوم
    en: al-Tanbih min al-Nawm fi Mawajid al-Qawm
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: idah
      at: 1/327
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jam-al-asrar-fi-man-al-ashrar-an-al-tan-fi-al-sufiyya-al-akhyar
  name:
    ar: جمع الأسرار في منع الأشرار عن الطعن في الصوفية الأخيار
    en: Jam al-Asrar fi Man al-Ashrar an al-Ta'n fi al-Sufiyya al-Akhyar
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - author
    - work: idah
      at: 1/366
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-kulli-fi-sharh-umdat-al-musalli
  name:
    ar: الجوهر الكلي في شرح عمدة المصلي
    en: al-Jawhar al-Kulli fi Sharh Umdat al-Musalli
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/591
      for:
        - name
        - author
    - work: idah
      at: 1/383
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-tahqiq-fi-hukm-al-taqlid-wa-l-talfiq
  name:
    ar: خلاصة التحقيق في حكم التقليد والتلفيق
    en: Khulasat al-Tahqiq fi Hukm al-Taqlid wa-l-Talfiq
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
    - work: idah
      at: 1/434
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhakhair-al-mawarith
  name:
    ar: ذخائر المواريث في الدلالة على مواضع الأحاديث
    en: Dhakha'ir al-Mawarith fi al-Dalala ala Mawadi al-Ahadith
  genres:
    - takhrij
  prominence: 2
  aliases:
    short-title:
      - ذخائر المواريث
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
    - work: idah
      at: 1/540
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raihat-al-janna-fi-sharh-idaat-al-dujunna
  name:
    ar: رائحة الجنة في شرح إضاءة الدجنة
    en: Ra'ihat al-Janna fi Sharh Ida'at al-Dujunna
  genres:
    - creed
  prominence: 1
  relations:
    commentary-on:
      - idaat-al-dujunna
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
    - work: idah
      at: 1/547
      for:
        - name
        - author
  review:
    status: model-labelled

- id: raf-al-kisa-an-ibarat-al-baydawi-fi-surat-al-nisa
  name:
    ar: رفع الكسا عن عبارة البيضاوي في سورة النسا
    en: Raf al-Kisa an Ibarat al-Baydawi fi Surat al-Nisa
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
    - work: idah
      at: 1/580
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rukub-al-taqyid
  name:
    ar: ركوب التقييد بالإذعان في وجوب التقليد في الإيمان
    en: Rukub al-Taqyid bi-l-Idh'an fi Wujub al-Taqlid fi al-Iman
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
    - work: idah
      at: 1/582
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zahr-al-hadiqa-fi-tarjamat-rijal-al-tariqa
  name:
    ar: زهر الحديقة في ترجمة رجال الطريقة
    en: Zahr al-Hadiqa fi Tarjamat Rijal al-Tariqa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/592
      for:
        - name
        - author
    - work: idah
      at: 1/617
      for:
        - name
        - author
  review:
    status: model-labelled
