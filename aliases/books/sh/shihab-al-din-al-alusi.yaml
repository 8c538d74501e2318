- id: ruh-al-maani
  name:
    ar: روح المعاني في تفسير القرآن العظيم والسبع المثاني
    en: Ruh al-Ma'ani
    translit: Rūḥ al-maʻānī fī tafsīr al-Qurʼān al-ʻaẓīm wa-al-sabʻ al-mathānī
  genres:
    - tafsir
  prominence: 4
  aliases:
    short-title:
      - روح المعاني
    popular-name:
      - تفسير الألوسي
      - تفسير روح المعاني
    english-gloss:
      - The Spirit of Meanings
      - The Spirit of the Meanings in the Exegesis of the Sublime Quran
  editions:
    - shamela: 22835
      editor: علي عبد الباري عطية
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1415/1994
      volumes: 16
    - publisher: إدارة الطباعة المنيرية
      place: القاهرة
  ids:
    openiti: 1270ShihabDinAlusi.RuhMacani
  sources:
    - work: idah
      at: 1/586
      for:
        - author
    - work: hadiyya
      at: 2/419
      for:
        - author
    - work: kahhala
      at: 12/175
      for:
        - author
  review:
    status: model-labelled

- id: al-ajwiba-al-iraqiyya-ala-al-asila-al-lahuriyya
  name:
    ar: الأجوبة العراقية على الأسئلة اللاهورية
    en: al-Ajwiba al-Iraqiyya ala al-As'ila al-Lahuriyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 36066
      publisher: مطبعة الحميدية
      place: بغداد
      year: 1301
  ids:
    openiti: 1270ShihabDinAlusi.AjwibaCiraqiyya
  sources:
    - work: idah
      at: 1/27
      for:
        - author
      says:
        name: الأجوبة العراقية عن الاسئلة اللاهورية
    - work: hadiyya
      at: 2/418
      for:
        - author
      says:
        name: الأجوبة العراقية عن الأسئلة اللاهورية
    - work: kahhala
      at: 12/175
      for:
        - author
  review:
    status: model-labelled

- id: gharaib-al-ightirab
  name:
    ar: غرائب الاغتراب
    en: Ghara'ib al-Ightirab
  genres:
    - geography
  prominence: 1
  aliases:
    full-title:
      - غرائب الاغتراب ونزهة الألباب في الذهاب والإقامة والإياب
  editions:
    - shamela: 475
  ids:
    openiti: 1270ShihabDinAlusi.GharaibIghtirab
  sources:
    - work: idah
      at: 2/143
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-turra
  name:
    ar: كشف الطرة عن الغرة
    en: Kashf al-Turra an al-Ghurra
    translit: Kashf al-ṭurrah ʻan al-Ghurrah
  genres:
    - philology
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - author
      says:
        name: كشف الطرة عن العزة
    - work: idah
      at: 2/361
      for:
        - author
      says:
        name: كشف الطرة عن العزة
    - work: kahhala
      at: 12/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nashwat-al-shamul
  name:
    ar: نشوة الشمول في السفر إلى إسلامبول
    en: Nashwat al-Shamul fi al-Safar ila Islambul
    translit: Nashwat al-shamūl fī al-safar ilá Islāmbūl
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - name
        - author
    - work: idah
      at: 2/648
      for:
        - name
        - author
    - work: kahhala
      at: 12/175
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kharida-al-ghaybiyya
  name:
    ar: الخريدة الغيبية في شرح القصيدة العينية
    en: al-Kharida al-Ghaybiyya fi Sharh al-Qasida al-Ayniyya
    translit: al-Kharīdah al-ghaybīyah fī sharḥ al-Qaṣīdah al-ʻaynīyah
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - name
        - author
    - work: idah
      at: 1/428
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tiraz-al-mudhahhab
  name:
    ar: الطراز المذهب في شرح قصيدة الباز الأشهب
    en: al-Tiraz al-Mudhahhab fi Sharh Qasidat al-Baz al-Ashhab
    translit: al-Ṭirāz al-mudhahhab fī sharḥ qaṣīdat al-Bāz al-Ashhab
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - name
        - author
    - work: idah
      at: 2/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fayd-al-warid
  name:
    ar: الفيض الوارد على روض مرثية مولانا خالد
    en: al-Fayd al-Warid ala Rawd Marthiyat Mawlana Khalid
    translit: al-Fayḍ al-wārid ʻalá rawḍ marthiyat Mawlānā Khālid
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - author
      says:
        name: الفيض الوارد على رياض مرثية الشيخ خالد
    - work: idah
      at: 2/216
      for:
        - author
      says:
        name: الفيض الوارد على رياض مرثية مولانا خالد
  review:
    status: model-labelled

- id: nashwat-al-mudam
  name:
    ar: نشوة المدام في العود إلى مدينة السلام
    en: Nashwat al-Mudam fi al-Awd ila Madinat al-Salam
    translit: Nashwat al-mudām fī al-ʻawd ilá Madīnat al-Salām
  genres:
    - geography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - name
        - author
    - work: idah
      at: 2/648
      for:
        - name
        - author
  review:
    status: model-labelled

- id: inba-al-abna-bi-atyab-al-anba
  name:
    ar: إنباء الأبناء بأطيب الأنباء
    en: Inba al-Abna bi-Atyab al-Anba
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/418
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

- id: sufrat-al-zad-li-safrat-al-jihad
  name:
    ar: سفرة الزاد لسفرة الجهاد
    en: Sufrat al-Zad li-Safrat al-Jihad
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - name
        - author
    - work: idah
      at: 2/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafahat-al-qudsiyya-shihab-al-din-al-alusi
  name:
    ar: النفحات القدسية لشهاب الدين الألوسي
    en: al-Nafahat al-Qudsiyya li-Shihab al-Din al-Alusi
  genres:
    - sects
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - name
        - author
    - work: idah
      at: 2/666
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shahi-al-nagham
  name:
    ar: شهي النغم في ترجمة شيخ الإسلام وولي النعم
    en: Shahi al-Nagham fi Tarjamat Shaykh al-Islam wa-Wali al-Ni'am
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/419
      for:
        - author
  review:
    status: model-labelled
