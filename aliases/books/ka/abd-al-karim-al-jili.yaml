- id: al-insan-al-kamil-al-jili
  name:
    ar: الإنسان الكامل في معرفة الأواخر والأوائل
    en: al-Insan al-Kamil
    translit: al-Insān al-kāmil fī maʻrifat al-awākhir wa-al-awāʼil
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - الإنسان الكامل
    english-title:
      - Universal Man
    english-gloss:
      - The Perfect Man
  translations:
    - language: fr
      title: De l'homme universel
    - language: tr
      title: İnsân-ı Kâmil
  sources:
    - work: kashf
      at: 1/181
      for:
        - name
        - author
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
    - work: kahhala
      at: 5/313
      for:
        - name
        - author
    - work: fihrist
      at: work_490
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nadirat-al-ayniyya
  name:
    ar: النادرات العينية في البادرات الغيبية
    en: al-Nadirat al-Ayniyya fi al-Badirat al-Ghaybiyya
    translit: al-Nādirāt al-ʻaynīyah fī al-bādirāt al-ghaybīyah
  genres:
    - sufism
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - النوادر العينية في البوادر الغيبية
  sources:
    - work: hadiyya
      at: 1/611
      for:
        - name
        - author
    - work: idah
      at: 2/681
      for:
        - name
        - author
    - work: kahhala
      at: 5/313
      for:
        - name
        - author
    - work: fihrist
      at: work_1838
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kahf-wa-al-raqim
  name:
    ar: الكهف والرقيم في شرح بسم الله الرحمن الرحيم
    en: al-Kahf wa-l-Raqim fi Sharh Bism Allah al-Rahman al-Rahim
    translit: al-Kahf wa-al-raqīm fī sharḥ Bism Allāh al-Raḥmān al-Raḥīm
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1525
      for:
        - name
        - author
    - work: hadiyya
      at: 1/611
      for:
        - name
        - author
    - work: kahhala
      at: 5/313
      for:
        - author
      says:
        name: الكهف والرقيم الكاشف عن اسرار بسم الله الرحمن الرحيم
    - work: fihrist
      at: work_1836
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-al-barq-al-muhin
  name:
    ar: لوامع البرق الموهن
    en: Lawami al-Barq al-Muhin
    translit: Lawāmiʻ al-barq al-mūhin
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1568
      for:
        - name
        - author
    - work: hadiyya
      at: 1/611
      for:
        - name
        - author
    - work: fihrist
      at: work_1837
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maratib-al-wujud-li-abd-al-karim-al-jili
  name:
    ar: مراتب الوجود لعبد الكريم الجيلي
    en: Maratib al-Wujud li-Abd al-Karim al-Jili
    translit: Marātib al-wujūd li-ʻAbd al-Karīm al-Jīlī
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/611
      for:
        - name
        - author
    - work: fihrist
      at: work_2171
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isfar-an-risalat-al-anwar
  name:
    ar: الإسفار عن رسالة الأنوار
    en: al-Isfar an Risalat al-Anwar
    translit: al-Isfār ʻan Risālat al-anwār
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
    - work: idah
      at: 1/79
      for:
        - name
        - author
    - work: kahhala
      at: 5/313
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-namus-al-azam-wa-al-qamus-al-aqdam
  name:
    ar: الناموس الأعظم والقاموس الأقدم
    en: al-Namus al-A'zam wa-l-Qamus al-Aqdam
    translit: al-Nāmūs al-aʻẓam wa-al-qāmūs al-aqdam
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 2/1922
      for:
        - name
        - author
    - work: hadiyya
      at: 1/611
      for:
        - name
        - author
  review:
    status: model-labelled

- id: haqiqat-al-haqaiq-allati-hiya
  name:
    ar: حقيقة الحقائق التي هي للحق من وجه ومن وجه للخلائق
    en: Haqiqat al-Haqa'iq allati Hiya li-l-Haqq min Wajh wa-min Wajh li-l-Khala'iq
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/610
      for:
        - name
        - author
    - work: idah
      at: 1/412
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghunyat-arbab-al-sama
  name:
    ar: غنية أرباب السماع
    en: Ghunyat Arbab al-Sama
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/611
      for:
        - name
        - author
    - work: idah
      at: 2/148
      for:
        - name
        - author
  review:
    status: model-labelled
