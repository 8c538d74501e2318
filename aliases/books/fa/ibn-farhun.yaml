- id: al-dibaj-al-mudhhab
  name:
    ar: الديباج المذهب في معرفة أعيان علماء المذهب
    en: al-Dibaj al-Mudhhab
    translit: al-Dībāj al-mudhhab fī maʻrifat aʻyān ʻulamāʼ al-madhhab
  genres:
    - biography
  prominence: 3
  aliases:
    short-title:
      - الديباج المذهب
  editions:
    - shamela: 6730
      editor: محمد الأحمدي أبو النور
      publisher: دار التراث
      place: القاهرة
      volumes: 2
  ids:
    openiti: 0799IbnFarhun.DibajMudhahhab
  sources:
    - work: kashf
      at: 1/762
      for:
        - author
    - work: kahhala
      at: 1/68
      for:
        - author
    - work: zirikli
      at: ابن فرحون
      for:
        - author
  review:
    status: model-labelled

- id: tabsirat-al-hukkam
  name:
    ar: تبصرة الحكام في أصول الأقضية ومناهج الأحكام
    en: Tabsirat al-Hukkam
    translit: Tabṣirat al-ḥukkām fī uṣūl al-aqḍiyah wa-manāhij al-aḥkām
  genres:
    - governance
    - maliki-fiqh
  prominence: 3
  aliases:
    short-title:
      - تبصرة الحكام
  editions:
    - shamela: 21595
      publisher: مكتبة الكليات الأزهرية
      year: 1406/1986
      volumes: 2
  ids:
    openiti: 0799IbnFarhun.TabsiratHukkam
  sources:
    - work: idah
      at: 1/221
      for:
        - name
        - author
    - work: hadiyya
      at: 1/18
      for:
        - author
    - work: kahhala
      at: 1/68
      for:
        - name
        - author
    - work: zirikli
      at: ابن فرحون
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-salik-ila-afal-al-manasik
  name:
    ar: إرشاد السالك إلى أفعال المناسك
    en: Irshad al-Salik ila Af'al al-Manasik
  genres:
    - maliki-fiqh
  prominence: 1
  editions:
    - shamela: 132974
      editor: محمد بن الهادي أبو الأجفان
      publisher: مكتبة العبيكان
      place: الرياض
      year: 1423/2002
      volumes: 2
  ids:
    openiti: 0799IbnFarhun.IrshadSalik
  sources:
    - work: openiti
      at: 0799IbnFarhun.IrshadSalik
      for:
        - author
    - work: shamela
      at: "132974"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashil-al-muhimmat
  name:
    ar: تسهيل المهمات في شرح جامع الأمهات
    en: Tashil al-Muhimmat fi Sharh Jami al-Ummahat
    translit: Tashīl al-muhimmāt fī sharḥ Jāmiʻ al-ummahāt
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    commentary-on:
      - jami-al-ummahat
  sources:
    - work: idah
      at: 1/289
      for:
        - name
        - author
    - work: kahhala
      at: 1/68
      for:
        - name
        - author
    - work: zirikli
      at: ابن فرحون
      for:
        - name
        - author
    - work: tdv
      at: ibn-ferhun-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: durrat-al-ghawwas-fi-muhadarat-al-khawass
  name:
    ar: درة الغواص في محاضرة الخواص
    en: Durrat al-Ghawwas fi Muhadarat al-Khawass
    translit: Durrat al-ghawwāṣ fī muḥāḍarat al-khawāṣṣ
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: zirikli
      at: ابن فرحون
      for:
        - name
        - author
    - work: tdv
      at: ibn-ferhun-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kashf-al-niqab-al-hajib
  name:
    ar: كشف النقاب الحاجب من مصطلح ابن الحاجب
    en: Kashf al-Niqab al-Hajib min Mustalah Ibn al-Hajib
    translit: Kashf al-niqāb al-ḥājib min muṣṭalaḥ Ibn al-Ḥājib
  genres:
    - maliki-fiqh
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/18
      for:
        - author
      says:
        name: كشف النقاب الحاجب على مختصر ابن الحاجب
    - work: idah
      at: 2/368
      for:
        - author
      says:
        name: كشف النقاب الحاجب على مختصر ابن الحاجب
    - work: tdv
      at: ibn-ferhun-burhaneddin
      for:
        - name
        - author
  review:
    status: model-labelled
