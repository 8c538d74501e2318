- id: rusum-dar-al-khilafa
  name:
    ar: رسوم دار الخلافة
    en: Rusum Dar al-Khilafa
  genres:
    - history
    - governance
  prominence: 2
  aliases:
    english-title:
      - The Rules and Regulations of the Abbasid Court
  editions:
    - shamela: 8173
      editor: ميخائيل عواد
      publisher: دار الرائد العربي
      place: بيروت
      year: 1986 CE
  ids:
    openiti: 0448HilalSabi.RusumDarKhilafa
  sources:
    - work: openiti
      at: 0448HilalSabi.RusumDarKhilafa
      for:
        - author
    - work: shamela
      at: "8173"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-umara-fi-tarikh-al-wuzara
  name:
    ar: تحفة الأمراء في تاريخ الوزراء
    en: Tuhfat al-Umara fi Tarikh al-Wuzara
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 26106
      editor: عبد الستار أحمد فراج
      publisher: مكتبة الأعيان
  ids:
    openiti: 0448HilalSabi.TuhfatUmara
  sources:
    - work: kahhala
      at: 13/151
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amathil-wa-al-ayan-wa-muntada-al-awatif-wa-al-ihsan
  name:
    ar: الأماثل والأعيان ومنتدى العواطف والإحسان
    en: al-Amathil wa-l-A'yan wa-Muntada al-Awatif wa-l-Ihsan
    translit: al-Amāthil wa-al-aʻyān wa-muntadá al-ʻawāṭif wa-al-iḥsān
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/510
      for:
        - name
        - author
    - work: idah
      at: 2/271
      for:
        - name
        - author
    - work: kahhala
      at: 13/151
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikh-hilal-al-sabi
  name:
    ar: تاريخ هلال الصابئ
    en: Tarikh Hilal al-Sabi
    translit: Tārīkh Hilāl al-Ṣābiʼ
  genres:
    - history
  prominence: 1
  ids:
    openiti: 0448HilalSabi.Tarikh
  sources:
    - work: openiti
      at: 0448HilalSabi.Tarikh
      for:
        - name
        - author
  review:
    status: model-labelled
