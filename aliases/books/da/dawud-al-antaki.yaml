- id: tadhkirat-dawud
  name:
    ar: تذكرة أولي الألباب والجامع للعجب العجاب
    en: Tadhkirat Uli al-Albab
    translit: Tadhkirat ulī al-albāb wa-al-jāmiʻ lil-ʻajab al-ʻujāb
  genres:
    - medicine
  prominence: 3
  aliases:
    short-title:
      - تذكرة أولي الألباب
    popular-name:
      - تذكرة داود
  ids:
    openiti: 1008DawudAntaki.TadhkiratUliAlbab
  sources:
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
    - work: kahhala
      at: 4/140
      for:
        - name
        - author
    - work: fihrist
      at: work_471
      for:
        - author
  review:
    status: model-labelled

- id: tazyin-al-aswaq
  name:
    ar: تزيين الأسواق في أخبار العشاق
    en: Tazyin al-Aswaq
  genres:
    - literature
  prominence: 2
  aliases:
    short-title:
      - تزيين الأسواق
  editions:
    - shamela: 630
  ids:
    openiti: 1008DawudAntaki.TazyinAswaq
  sources:
    - work: idah
      at: 1/285
      for:
        - author
    - work: hadiyya
      at: 1/362
      for:
        - author
  review:
    status: model-labelled

- id: al-nuzha-al-mubhija
  name:
    ar: النزهة المبهجة في تشحيذ الأذهان وتعديل الأمزجة
    en: al-Nuzha al-Mubhija fi Tashhidh al-Adhhan wa-Ta'dil al-Amzija
    translit: al-Nuzhah al-mubhijah fī tashḥīdh al-adhhān wa-taʻdīl al-amzijah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1946
      for:
        - name
        - author
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
    - work: kahhala
      at: 4/140
      for:
        - name
        - author
    - work: tdv
      at: davud-i-antaki
      for:
        - name
        - author
    - work: fihrist
      at: work_2921
      for:
        - name
        - author
  review:
    status: model-labelled

- id: zinat-al-turus
  name:
    ar: زينة الطروس في أحكام العقول والنفوس
    en: Zinat al-Turus fi Ahkam al-Uqul wa-l-Nufus
    translit: Zīnat al-ṭurūs fī aḥkām al-ʻuqūl wa-al-nufūs
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
    - work: idah
      at: 1/622
      for:
        - name
        - author
    - work: kahhala
      at: 4/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-adhhan
  name:
    ar: نزهة الأذهان في طب الأبدان
    en: Nuzhat al-Adhhan fi Tibb al-Abdan
    translit: Nuzhat al-adhhān fī ṭibb al-abdān
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1939
      for:
        - name
        - author
    - work: kahhala
      at: 4/140
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bughyat-al-muhtaj
  name:
    ar: بغية المحتاج في المجرب من العلاج
    en: Bughyat al-Muhtaj fi al-Mujarrab min al-Ilaj
    translit: Bughyat al-muḥtāj fī al-mujarrab min al-ʻilāj
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 1008DawudAntaki.BughyatMuhtaj
  sources:
    - work: openiti
      at: 1008DawudAntaki.BughyatMuhtaj
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-maram-fi-tahrir-al-mantiq-wa-l-kalam
  name:
    ar: غاية المرام في تحرير المنطق والكلام
    en: Ghayat al-Maram fi Tahrir al-Mantiq wa-l-Kalam
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 4/140
      for:
        - author
      says:
        name: غاية المرام في تجريد المنطق والكلام
    - work: idah
      at: 2/141
      for:
        - author
      says:
        name: غاية المرام في تجريد المنطق والكلام
  review:
    status: model-labelled

- id: al-kuhl-al-nafis-li-jala-ayn-al-rais
  name:
    ar: الكحل النفيس لجلاء عين الرئيس
    en: al-Kuhl al-Nafis li-Jala Ayn al-Ra'is
  genres:
    - philosophy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
    - work: idah
      at: 2/352
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lataif-al-minhaj
  name:
    ar: لطائف المنهاج
    en: Lata'if al-Minhaj
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/362
      for:
        - name
        - author
    - work: kashf
      at: 2/1555
      for:
        - name
        - author
  review:
    status: model-labelled
