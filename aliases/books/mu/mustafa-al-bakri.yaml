- id: wird-al-sahar
  name:
    ar: ورد السحر
    en: Wird al-Sahar
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/448
      for:
        - author
  review:
    status: model-labelled

- id: al-salat-al-barriyya
  name:
    ar: الصلاة البرية في الصلاة على خير البرية
    en: al-Salat al-Barriyya fi al-Salat ala Khayr al-Bariyya
    translit: al-Ṣalāh al-barrīyah fī al-ṣalāh ʻalá khayr al-barīyah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/448
      for:
        - name
        - author
    - work: idah
      at: 2/69
      for:
        - name
        - author
    - work: fihrist
      at: work_6578
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasliyat-al-ahzan-wa-tasliyat-al-ashjan
  name:
    ar: تسلية الأحزان وتصلية الأشجان
    en: Tasliyat al-Ahzan wa-Tasliyat al-Ashjan
    translit: Tasliyat al-aḥzān wa-taṣliyat al-ashjān
  genres:
    - sufism
  prominence: 2
  ids:
    openiti: 1162MustafaBakri.TasliyatAhzan
  sources:
    - work: hadiyya
      at: 2/447
      for:
        - name
        - author
    - work: idah
      at: 1/286
      for:
        - name
        - author
    - work: fihrist
      at: work_5432
      for:
        - name
        - author
    - work: openiti
      at: 1162MustafaBakri.TasliyatAhzan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-dhakhira-al-mahiya
  name:
    ar: الذخيرة الماحية للآثام في الصلاة على خير الأنام
    en: al-Dhakhira al-Mahiya li-l-Atham fi al-Salat ala Khayr al-Anam
    translit: al-Dhakhīrah al-māḥiyah lil-āthām fī al-ṣalāh ʻalá khayr al-anām
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/448
      for:
        - name
        - author
    - work: idah
      at: 1/542
      for:
        - name
        - author
    - work: tdv
      at: bekri-kutbuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-suyuf-al-hidad
  name:
    ar: السيوف الحداد في أعناق أهل الزندقة والإلحاد
    en: al-Suyuf al-Hidad fi A'naq Ahl al-Zandaqa wa-l-Ilhad
    translit: al-Suyūf al-ḥidād fī aʻnāq ahl al-zandaqah wa-al-ilḥād
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/448
      for:
        - author
      says:
        name: السيوف الحداد في الرد على أهل الزندقة والالحاد
    - work: idah
      at: 2/37
      for:
        - name
        - author
    - work: tdv
      at: bekri-kutbuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulghat-al-murid
  name:
    ar: بلغة المريد
    en: Bulghat al-Murid
    translit: Bulghat al-murīd
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/447
      for:
        - name
        - author
    - work: idah
      at: 1/194
      for:
        - name
        - author
    - work: tdv
      at: bekri-kutbuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hulla-al-dhahabiyya
  name:
    ar: الحلة الذهبية في الرحلة الحلبية
    en: al-Hulla al-Dhahabiyya fi al-Rihla al-Halabiyya
    translit: al-Ḥullah al-dhahabīyah fī al-riḥlah al-Ḥalabīyah
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/447
      for:
        - name
        - author
    - work: idah
      at: 1/419
      for:
        - name
        - author
    - work: kahhala
      at: 12/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-farida-al-saniyya-fi-al-aqida-al-sunniyya
  name:
    ar: الفريدة السنية في العقيدة السنية
    en: al-Farida al-Saniyya fi al-Aqida al-Sunniyya
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/448
      for:
        - name
        - author
    - work: tdv
      at: bekri-kutbuddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kasht-al-sada-wa-ghasl-al-ran
  name:
    ar: كشط الصدا وغسل الران في زيارة العراق وما والاها من البلدان
    en: Kasht al-Sada wa-Ghasl al-Ran fi Ziyarat al-Iraq wa-ma Walaha min al-Buldan
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/449
      for:
        - author
    - work: fihrist
      at: work_305
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mawrid-al-adhb-li-dhawi-al-wurud
  name:
    ar: المورد العذب لذوي الورود
    en: al-Mawrid al-Adhb li-Dhawi al-Wurud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/449
      for:
        - name
        - author
    - work: fihrist
      at: work_2173
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ibtihalat-al-samiya-wa-l-daawat-al-namiya
  name:
    ar: الابتهالات السامية والدعوات النامية
    en: al-Ibtihalat al-Samiya wa-l-Da'awat al-Namiya
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/446
      for:
        - name
        - author
    - work: idah
      at: 1/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-maram-fi-khalwatiyyat-al-sham
  name:
    ar: بلوغ المرام في خلوتية الشام
    en: Bulugh al-Maram fi Khalwatiyyat al-Sham
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/447
      for:
        - name
        - author
    - work: idah
      at: 1/197
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bahjat-al-adhkiya
  name:
    ar: بهجة الأذكياء في التوسل بالمشهور من الأنبياء
    en: Bahjat al-Adhkiya fi al-Tawassul bi-l-Mashhur min al-Anbiya
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/447
      for:
        - name
        - author
    - work: idah
      at: 1/199
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafriq-al-humum-wa-taghriq-al-ghumum
  name:
    ar: تفريق الهموم وتغريق الغموم في الرحلة إلى بلاد الروم
    en: Tafriq al-Humum wa-Taghriq al-Ghumum fi al-Rihla ila Bilad al-Rum
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/447
      for:
        - author
    - work: idah
      at: 1/301
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-faiq-fi-al-salat-ala-ashraf-al-khalaiq
  name:
    ar: الدر الفائق في الصلاة على أشرف الخلائق
    en: al-Durr al-Fa'iq fi al-Salat ala Ashraf al-Khala'iq
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/447
      for:
        - author
      says:
        name: الدر الفائق في الصلاة على خير الخلائق
    - work: idah
      at: 1/446
      for:
        - name
        - author
  review:
    status: model-labelled
