- id: sharh-kitab-sibawayh-al-sirafi
  name:
    ar: شرح كتاب سيبويه
    en: Sharh Kitab Sibawayh
    translit: Sharḥ Kitāb Sībawayh
  genres:
    - grammar
  prominence: 3
  editions:
    - shamela: 17726
      editor: أحمد حسن مهدلي وعلي سيد علي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 2008 CE
      volumes: 5
  relations:
    commentary-on:
      - kitab-sibawayh
  ids:
    openiti: 0368AbuSacidSirafi.SharhKitabSibawayhi
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: akhbar-al-nahwiyyin-al-basriyyin
  name:
    ar: أخبار النحويين البصريين
    en: Akhbar al-Nahwiyyin al-Basriyyin
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 26338
      editor: طه محمد الزيني ومحمد عبد المنعم خفاجي والمدرسين بالأزهر الشريف
      publisher: مكتبة مصطفى البابي الحلبي
  ids:
    openiti: 0368AbuSacidSirafi.AkhbarNahwiyyin
  sources:
    - work: ibn-al-nadim
      at: "68"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawait-kitab-sibawayh
  name:
    ar: فوائت كتاب سيبويه
    en: Fawa'it Kitab Sibawayh
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 18283
      editor: محمد عبد المطلب البكاء
      publisher: دار الشؤون الثقافية العامة
      place: بغداد
      year: 2000 CE
  relations:
    study-of:
      - kitab-sibawayh
  ids:
    openiti: 0368AbuSacidSirafi.FawaitKitabSibawayhi
  sources:
    - work: openiti
      at: 0368AbuSacidSirafi.FawaitKitabSibawayhi
      for:
        - author
    - work: shamela
      at: "18283"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-waqf-wa-al-ibtida-li-al-sirafi
  name:
    ar: الوقف والابتداء للسيرافي
    en: al-Waqf wa-l-Ibtida li-l-Sirafi
    translit: al-Waqf wa-al-ibtidāʼ lil-Sīrāfī
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kashf
      at: 2/1470
      for:
        - name
        - author
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: kahhala
      at: 3/242
      for:
        - name
        - author
    - work: tdv
      at: sirafi-ebu-said
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sanat-al-shir-wa-al-balagha
  name:
    ar: صنعة الشعر والبلاغة
    en: San'at al-Shi'r wa-l-Balagha
    translit: Ṣanʻat al-shiʻr wa-al-balāghah
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: kahhala
      at: 3/242
      for:
        - name
        - author
    - work: tdv
      at: sirafi-ebu-said
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-maqsurat-ibn-durayd-li-al-sirafi
  name:
    ar: شرح مقصورة ابن دريد للسيرافي
    en: Sharh Maqsurat Ibn Durayd li-l-Sirafi
    translit: Sharḥ Maqṣūrat Ibn Durayd lil-Sīrāfī
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - maqsurat-ibn-durayd
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - author
      says:
        name: شرح المقصورة لابن دريد
    - work: kahhala
      at: 3/242
      for:
        - name
        - author
    - work: tdv
      at: sirafi-ebu-said
      for:
        - name
        - author
  review:
    status: model-labelled

- id: alifat-al-qat-wa-al-wasl
  name:
    ar: ألفات القطع والوصل
    en: Alifat al-Qat wa-l-Wasl
    translit: Alifāt al-qaṭʻ wa-al-waṣl
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 1/150
      for:
        - name
        - author
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madkhal-ila-kitab-sibawayh-li-al-sirafi
  name:
    ar: المدخل إلى كتاب سيبويه للسيرافي
    en: al-Madkhal ila Kitab Sibawayh li-l-Sirafi
    translit: al-Madkhal ilá Kitāb Sībawayh lil-Sīrāfī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: tdv
      at: sirafi-ebu-said
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-fi-al-nahw-abu-said-al-sirafi
  name:
    ar: الإقناع في النحو لأبي سعيد السيرافي
    en: al-Iqna fi al-Nahw li-Abi Sa'id al-Sirafi
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/271
      for:
        - name
        - author
    - work: kashf
      at: 1/140
      for:
        - name
        - author
  review:
    status: model-labelled
