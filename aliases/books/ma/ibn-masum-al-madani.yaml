- id: anwar-al-rabi
  name:
    ar: أنوار الربيع في أنواع البديع
    en: Anwar al-Rabi
  genres:
    - rhetoric
  prominence: 2
  aliases:
    short-title:
      - أنوار الربيع
  editions:
    - shamela: 5446
  ids:
    openiti: 1119IbnMacsum.AnwarRabic
  sources:
    - work: idah
      at: 1/144
      for:
        - name
        - author
    - work: hadiyya
      at: 1/763
      for:
        - name
        - author
    - work: kahhala
      at: 7/28
      for:
        - name
        - author
    - work: fihrist
      at: work_1398
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sulafat-al-asr
  name:
    ar: سلافة العصر في محاسن الشعراء بكل مصر
    en: Sulafat al-Asr
  genres:
    - biography
    - literature
  prominence: 2
  aliases:
    short-title:
      - سلافة العصر
  editions:
    - shamela: 298
  ids:
    openiti: 1119IbnMacsum.SulafaCasr
  sources:
    - work: hadiyya
      at: 1/763
      for:
        - author
    - work: kahhala
      at: 7/28
      for:
        - author
    - work: fihrist
      at: work_770
      for:
        - author
  review:
    status: model-labelled

- id: al-hadaiq-al-nadiyya
  name:
    ar: الحدائق الندية في شرح الفوائد الصمدية
    en: al-Hada'iq al-Nadiyya fi Sharh al-Fawa'id al-Samadiyya
    translit: al-Ḥadāʼiq al-nadīyah fī sharḥ al-Fawāʼid al-Ṣamadīyah
  genres:
    - grammar
  prominence: 2
  relations:
    commentary-on:
      - al-fawaid-al-samadiyya
  sources:
    - work: hadiyya
      at: 1/763
      for:
        - author
      says:
        name: الحدائق الندية في شرح الصمدية للعاملي
    - work: idah
      at: 1/395
      for:
        - author
    - work: kahhala
      at: 7/28
      for:
        - author
      says:
        name: الحدائق الندية في شرح الصمدية للعاملي في النحو
    - work: tdv
      at: ibn-masum
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kalim-al-tayyib-wa-al-ghayth-al-sayyib
  name:
    ar: الكلم الطيب والغيث الصيب
    en: al-Kalim al-Tayyib wa-l-Ghayth al-Sayyib
    translit: al-Kalim al-ṭayyib wa-al-ghayth al-ṣayyib
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/763
      for:
        - name
        - author
    - work: tdv
      at: ibn-masum
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-darajat-al-rafia
  name:
    ar: الدرجات الرفيعة في طبقات الإمامية من الشيعة
    en: al-Darajat al-Rafi'a fi Tabaqat al-Imamiyya min al-Shi'a
    translit: al-Darajāt al-rafīʻah fī ṭabaqāt al-Imāmīyah min al-Shīʻah
  genres:
    - biography
  prominence: 2
  ids:
    openiti: 1119IbnMacsum.DarajatRafica
  sources:
    - work: hadiyya
      at: 1/763
      for:
        - name
        - author
    - work: idah
      at: 1/463
      for:
        - name
        - author
    - work: tdv
      at: ibn-masum
      for:
        - name
        - author
    - work: openiti
      at: 1119IbnMacsum.DarajatRafica
      for:
        - name
        - author
  review:
    status: model-labelled

- id: diwan-ibn-masum-al-madani
  name:
    ar: ديوان ابن معصوم المدني
    en: Diwan Ibn Ma'sum al-Madani
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1119IbnMacsum.Diwan
  sources:
    - work: openiti
      at: 1119IbnMacsum.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: riyad-al-salikin
  name:
    ar: رياض السالكين
    en: Riyad al-Salikin
    translit: Riyāḍ al-sālikīn
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - al-sahifa-al-sajjadiyya
  ids:
    openiti: 1119IbnMacsum.RiyadSalikin
  sources:
    - work: openiti
      at: 1119IbnMacsum.RiyadSalikin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salwat-al-gharib
  name:
    ar: سلوة الغريب
    en: Salwat al-Gharib
    translit: Salwat al-gharīb
  genres:
    - geography
  prominence: 1
  aliases:
    full-title:
      - سلوة الغريب وأسوة الأريب
  ids:
    openiti: 1119IbnMacsum.SalwatGharib
  sources:
    - work: openiti
      at: 1119IbnMacsum.SalwatGharib
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tiraz-al-awwal
  name:
    ar: الطراز الأول
    en: al-Tiraz al-Awwal
    translit: al-Ṭirāz al-awwal
  genres:
    - dictionaries
  prominence: 1
  ids:
    openiti: 1119IbnMacsum.TirazAwwal
  sources:
    - work: openiti
      at: 1119IbnMacsum.TirazAwwal
      for:
        - name
        - author
  review:
    status: model-labelled
