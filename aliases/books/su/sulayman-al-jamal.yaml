- id: hashiyat-al-jamal-ala-sharh-al-manhaj
  name:
    ar: حاشية الجمل على شرح المنهج
    en: Hashiyat al-Jamal ala Sharh al-Manhaj
    translit: Ḥāshiyat al-Jamal ʻalá Sharḥ al-Manhaj
  genres:
    - shafii-fiqh
  prominence: 3
  aliases:
    short-title:
      - حاشية الجمل
    full-title:
      - فتوحات الوهاب بتوضيح شرح منهج الطلاب
  editions:
    - shamela: 21598
      publisher: دار الفكر
      volumes: 5
  relations:
    gloss-on:
      - fath-al-wahhab
  ids:
    openiti: 1204SulaymanJamal.Hashiya
  sources:
    - work: idah
      at: 2/178
      for:
        - author
    - work: hadiyya
      at: 1/406
      for:
        - author
    - work: kahhala
      at: 4/271
      for:
        - author
  review:
    status: model-labelled

- id: hashiyat-al-jamal-ala-al-jalalayn
  name:
    ar: حاشية الجمل على الجلالين
    en: Hashiyat al-Jamal ala al-Jalalayn
    translit: Ḥāshiyat al-Jamal ʻalá al-Jalālayn
  genres:
    - tafsir
  prominence: 3
  aliases:
    short-title:
      - الفتوحات الإلهية
    full-title:
      - الفتوحات الإلهية بتوضيح تفسير الجلالين للدقائق الخفية
  relations:
    gloss-on:
      - tafsir-al-jalalayn
  ids:
    openiti: 1204SulaymanJamal.FutuhatIlahiyya
  sources:
    - work: idah
      at: 2/177
      for:
        - author
    - work: kahhala
      at: 4/271
      for:
        - author
  review:
    status: model-labelled

- id: al-mawahib-al-muhammadiyya
  name:
    ar: المواهب المحمدية بشرح الشمائل الترمذية
    en: al-Mawahib al-Muhammadiyya bi-Sharh al-Shama'il al-Tirmidhiyya
    translit: al-Mawāhib al-Muḥammadīyah bi-sharḥ al-Shamāʼil al-Tirmidhīyah
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-shamail-al-muhammadiyya
  sources:
    - work: hadiyya
      at: 1/406
      for:
        - name
        - author
    - work: kahhala
      at: 4/271
      for:
        - name
        - author
    - work: tdv
      at: cemel
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-qawl-al-munir
  name:
    ar: القول المنير في شرح الحزب الكبير
    en: al-Qawl al-Munir fi Sharh al-Hizb al-Kabir
    translit: al-Qawl al-munīr fī sharḥ al-Ḥizb al-kabīr
  genres:
    - sufism
  prominence: 2
  relations:
    commentary-on:
      - al-hizb-al-kabir-li-abi-al-hasan-al-shadhili
  sources:
    - work: hadiyya
      at: 1/406
      for:
        - name
        - author
    - work: idah
      at: 2/255
      for:
        - name
        - author
    - work: tdv
      at: cemel
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-futuhat-al-ahmadiyya
  name:
    ar: الفتوحات الأحمدية بالمنح المحمدية
    en: al-Futuhat al-Ahmadiyya bi-l-Minah al-Muhammadiyya
    translit: al-Futūḥāt al-Aḥmadīyah bi-al-minaḥ al-Muḥammadīyah
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-hamziyya-al-busiri
  sources:
    - work: hadiyya
      at: 1/406
      for:
        - name
        - author
    - work: idah
      at: 2/177
      for:
        - name
        - author
    - work: kahhala
      at: 4/271
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-minah-al-ilahiyyat
  name:
    ar: المنح الإلهيات بشرح دلائل الخيرات
    en: al-Minah al-Ilahiyyat bi-Sharh Dala'il al-Khayrat
    translit: al-Minaḥ al-ilāhīyāt bi-sharḥ Dalāʼil al-khayrāt
  genres:
    - piety
  prominence: 2
  relations:
    commentary-on:
      - dalail-al-khayrat
  sources:
    - work: hadiyya
      at: 1/406
      for:
        - name
        - author
    - work: idah
      at: 2/575
      for:
        - author
    - work: kahhala
      at: 4/271
      for:
        - name
        - author
  review:
    status: model-labelled
