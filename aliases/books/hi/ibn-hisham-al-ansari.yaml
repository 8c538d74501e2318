- id: mughni-al-labib
  name:
    ar: مغني اللبيب عن كتب الأعاريب
    en: Mughni al-Labib
    translit: Mughnī al-labīb ʻan kutub al-aʻārīb
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - مغني اللبيب
    english-gloss:
      - The Sufficer of the Intelligent
  editions:
    - shamela: 6972
      editor: مازن المبارك ومحمد علي حمد الله
      publisher: دار الفكر
      place: دمشق
      year: 1985 CE
  ids:
    openiti: 0761JamalDinIbnHisham.MughniLabib
  sources:
    - work: kashf
      at: 2/1747
      for:
        - name
        - author
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: kahhala
      at: 6/163
      for:
        - name
        - author
    - work: zirikli
      at: ابن هشام
      for:
        - name
        - author
    - work: fihrist
      at: work_993
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatr-al-nada
  name:
    ar: قطر الندى وبل الصدى
    en: Qatr al-Nada
    translit: Qaṭr al-nadá wa-ball al-ṣadá
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - قطر الندى
    popular-name:
      - متن قطر الندى
    english-gloss:
      - The Dewdrops
      - Drops of Dew
  editions:
    - shamela: 11376
      publisher: دار الصميعي
      year: 1420/1999
  ids:
    openiti: 0761JamalDinIbnHisham.MatnQatrNada
  sources:
    - work: kashf
      at: 2/1352
      for:
        - name
        - author
    - work: kahhala
      at: 6/163
      for:
        - name
        - author
    - work: zirikli
      at: ابن هشام
      for:
        - author
  review:
    status: model-labelled

- id: sharh-qatr-al-nada
  name:
    ar: شرح قطر الندى وبل الصدى
    en: Sharh Qatr al-Nada
    translit: Sharḥ Qaṭr al-nadá wa-ball al-ṣadá
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - شرح قطر الندى
  translations:
    - language: fr
      title: La Pluie de rosée, étanchement de la soif
  editions:
    - shamela: 6970
      editor: محمد محيي الدين عبد الحميد
      publisher: المكتبة التجارية الكبرى
      year: 1383/1963
  relations:
    commentary-on:
      - qatr-al-nada
  ids:
    openiti: 0761JamalDinIbnHisham.SharhQatrNada
  sources:
    - work: fihrist
      at: work_2751
      for:
        - name
        - author
    - work: openiti
      at: 0761JamalDinIbnHisham.SharhQatrNada
      for:
        - author
    - work: shamela
      at: "6970"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shudhur-al-dhahab
  name:
    ar: شذور الذهب في معرفة كلام العرب
    en: Shudhur al-Dhahab
    translit: Shudhūr al-dhahab fī maʻrifat kalām al-ʻArab
  genres:
    - grammar
  prominence: 3
  aliases:
    short-title:
      - شذور الذهب
    popular-name:
      - متن شذور الذهب
  editions:
    - shamela: 96770
      publisher: مكتبة مصطفى البابي الحلبي
  ids:
    openiti: 0761JamalDinIbnHisham.MatnShudhurDhahab
  sources:
    - work: kashf
      at: 2/1029
      for:
        - author
    - work: hadiyya
      at: 1/465
      for:
        - author
    - work: zirikli
      at: ابن هشام
      for:
        - author
    - work: fihrist
      at: work_1973
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-shudhur-al-dhahab
  name:
    ar: شرح شذور الذهب
    en: Sharh Shudhur al-Dhahab
    translit: Sharḥ Shudhūr al-dhahab
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 6969
      editor: عبد الغني الدقر
      publisher: الشركة المتحدة للتوزيع
  relations:
    commentary-on:
      - shudhur-al-dhahab
  ids:
    openiti: 0761JamalDinIbnHisham.SharhShudhurDhahab
  sources:
    - work: fihrist
      at: work_923
      for:
        - name
        - author
    - work: openiti
      at: 0761JamalDinIbnHisham.SharhShudhurDhahab
      for:
        - author
    - work: shamela
      at: "6969"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awdah-al-masalik
  name:
    ar: أوضح المسالك إلى ألفية ابن مالك
    en: Awdah al-Masalik
    translit: Awḍaḥ al-masālik ilá Alfīyat Ibn Mālik
  genres:
    - grammar
  prominence: 4
  aliases:
    short-title:
      - أوضح المسالك
    english-gloss:
      - The Clearest of Paths
  editions:
    - shamela: 11825
      editor: بركات يوسف هبود
      publisher: دار الفكر
      place: بيروت
      year: 1420/2000
      volumes: 4
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  ids:
    openiti: 0761JamalDinIbnHisham.AwdahMasalik
  sources:
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: zirikli
      at: ابن هشام
      for:
        - name
        - author
    - work: fihrist
      at: work_1623
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irab-an-qawaid-al-irab
  name:
    ar: الإعراب عن قواعد الإعراب
    en: al-I'rab an Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 2
  aliases:
    short-title:
      - قواعد الإعراب
  note: "Shamela has no separate copy, but has a commentary on it: Musil al-Tullab."
  sources:
    - work: kashf
      at: 1/124
      for:
        - name
        - author
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: zirikli
      at: ابن هشام
      for:
        - name
        - author
    - work: fihrist
      at: work_894
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nukat-al-irab-ibn-hisham
  name:
    ar: نكت الإعراب
    en: Nukat al-I'rab
  genres:
    - grammar
  prominence: 1
  aliases:
    popular-name:
      - قواعد الإعراب ونزهة الطلاب
  editions:
    - shamela: 5352
      editor: الشبراوي بن أبي المعاطي المصري الحسني
      publisher: دار الريادة
      year: 1442/2021
  sources:
    - work: shamela
      at: "5352"
      for:
        - author
  review:
    status: model-labelled

- id: asila-wa-ajwiba-fi-irab-al-quran
  name:
    ar: أسئلة وأجوبة في إعراب القرآن
    en: As'ila wa-Ajwiba fi I'rab al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  editions:
    - shamela: 7501
      editor: محمد نغش
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1403/1983
  sources:
    - work: shamela
      at: "7501"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: itirad-al-shart-ala-al-shart
  name:
    ar: اعتراض الشرط على الشرط
    en: I'tirad al-Shart ala al-Shart
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 6978
      editor: عبد الفتاح الحموز
      publisher: دار عمار
      year: 1406/1986
  sources:
    - work: shamela
      at: "6978"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-al-safariyya
  name:
    ar: المسائل السفرية
    en: al-Masa'il al-Safariyya
  genres:
    - grammar
  prominence: 1
  aliases:
    full-title:
      - المسائل السفرية في النحو
  editions:
    - shamela: 6988
      editor: حاتم صالح الضامن
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0761JamalDinIbnHisham.MasailSafariyya
  sources:
    - work: kashf
      at: 2/1669
      for:
        - name
        - author
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
  review:
    status: model-labelled

- id: takhlis-al-shawahid-wa-talkhis-al-fawaid
  name:
    ar: تخليص الشواهد وتلخيص الفوائد
    en: Takhlis al-Shawahid wa-Talkhis al-Fawa'id
  genres:
    - grammar
  prominence: 2
  editions:
    - shamela: 17916
      editor: عباس مصطفى الصالحي
      publisher: دار الكتاب العربي
      year: 1406/1986
  ids:
    openiti: 0761JamalDinIbnHisham.TakhlisShawahid
  sources:
    - work: openiti
      at: 0761JamalDinIbnHisham.TakhlisShawahid
      for:
        - author
    - work: shamela
      at: "17916"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hashiyatan-li-ibn-hisham-ala-alfiyyat-ibn-malik
  name:
    ar: حاشيتان لابن هشام على ألفية ابن مالك
    en: Hashiyatan li-Ibn Hisham ala Alfiyyat Ibn Malik
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 560
      editor: جابر بن عبد الله بن سريع السريع
  relations:
    gloss-on:
      - alfiyyat-ibn-malik
  sources:
    - work: shamela
      at: "560"
      for:
        - author
  review:
    status: model-labelled

- id: al-mabahith-al-mardiyya
  name:
    ar: المباحث المرضية
    en: al-Mabahith al-Mardiyya
  genres:
    - grammar
  prominence: 1
  aliases:
    full-title:
      - المباحث المرضية المتعلقة بمن الشرطية
  editions:
    - shamela: 6991
      editor: مازن المبارك
      publisher: دار ابن كثير
      place: دمشق
      year: 1408/1987
  ids:
    openiti: 0761JamalDinIbnHisham.MabahithMurdiyya
  sources:
    - work: idah
      at: 2/422
      for:
        - name
        - author
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jami-al-saghir-fi-al-nahw
  name:
    ar: الجامع الصغير في النحو
    en: al-Jami al-Saghir fi al-Nahw
    translit: al-Jāmiʻ al-ṣaghīr fī al-naḥw
  genres:
    - grammar
  prominence: 2
  sources:
    - work: kashf
      at: 1/564
      for:
        - name
        - author
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: zirikli
      at: ابن هشام
      for:
        - name
        - author
    - work: tdv
      at: ibn-hisam-en-nahvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muqid-al-adhhan-wa-muqiz-al-wasnan
  name:
    ar: موقد الأذهان وموقظ الوسنان
    en: Muqid al-Adhhan wa-Muqiz al-Wasnan
    translit: Mūqid al-adhhān wa-mūqiẓ al-wasnān
  genres:
    - grammar
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: idah
      at: 2/607
      for:
        - name
        - author
    - work: zirikli
      at: ابن هشام
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-talib
  name:
    ar: عمدة الطالب في تحقيق تصريف ابن الحاجب
    en: Umdat al-Talib fi Tahqiq Tasrif Ibn al-Hajib
    translit: ʻUmdat al-ṭālib fī taḥqīq taṣrīf Ibn al-Ḥājib
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-shafiya-ibn-al-hajib
  sources:
    - work: hadiyya
      at: 1/465
      for:
        - name
        - author
    - work: kahhala
      at: 6/163
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tahsil-wa-l-tafsil
  name:
    ar: التحصيل والتفصيل لكتاب التذييل والتكميل
    en: al-Tahsil wa-l-Tafsil li-Kitab al-Tadhyil wa-l-Takmil
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - al-tadhyil-wa-al-takmil
  sources:
    - work: hadiyya
      at: 1/465
      for:
        - author
  review:
    status: model-labelled

- id: raf-al-khasasa-an-qurra-al-khulasa
  name:
    ar: رفع الخصاصة عن قراء الخلاصة
    en: Raf al-Khasasa an Qurra al-Khulasa
  genres:
    - grammar
  prominence: 1
  relations:
    commentary-on:
      - alfiyyat-ibn-malik
  sources:
    - work: hadiyya
      at: 1/465
      for:
        - author
      says:
        name: دفع الخصاصة عن الخلاصة أعني من ألفية ابن مالك
  review:
    status: model-labelled
