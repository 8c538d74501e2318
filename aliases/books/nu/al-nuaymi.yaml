- id: al-daris-fi-tarikh-al-madaris
  name:
    ar: الدارس في تاريخ المدارس
    en: al-Daris fi Tarikh al-Madaris
  genres:
    - history
  prominence: 2
  editions:
    - shamela: 8880
      editor: إبراهيم شمس الدين
      publisher: دار الكتب العلمية
      year: 1410/1990
  ids:
    openiti: 0927Nucaymi.DarisFiMadaris
  sources:
    - work: kahhala
      at: 5/301
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-unwan-fi-dabt-mawalid-wa-wafayat-ahl-al-zaman
  name:
    ar: العنوان في ضبط مواليد ووفيات أهل الزمان
    en: al-Unwan fi Dabt Mawalid wa-Wafayat Ahl al-Zaman
    translit: al-ʻUnwān fī ḍabṭ mawālīd wa-wafayāt ahl al-zamān
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/598
      for:
        - name
        - author
    - work: idah
      at: 2/128
      for:
        - name
        - author
    - work: kahhala
      at: 5/301
      for:
        - name
        - author
    - work: tdv
      at: nuaymi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirat-al-ikhwan
  name:
    ar: تذكرة الإخوان في حوادث الزمان
    en: Tadhkirat al-Ikhwan fi Hawadith al-Zaman
    translit: Tadhkirat al-ikhwān fī ḥawādith al-zamān
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/598
      for:
        - name
        - author
    - work: idah
      at: 1/272
      for:
        - name
        - author
    - work: kahhala
      at: 5/301
      for:
        - name
        - author
    - work: tdv
      at: nuaymi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabyin-fi-tarajim-al-ulama-wa-al-salihin
  name:
    ar: التبيين في تراجم العلماء والصالحين
    en: al-Tabyin fi Tarajim al-Ulama wa-l-Salihin
    translit: al-Tabyīn fī tarājim al-ʻulamāʼ wa-al-ṣāliḥīn
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/598
      for:
        - author
    - work: idah
      at: 1/225
      for:
        - name
        - author
    - work: kahhala
      at: 5/301
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-al-barara-fi-al-ahadith-al-mutabara
  name:
    ar: تحفة البررة في الأحاديث المعتبرة
    en: Tuhfat al-Barara fi al-Ahadith al-Mu'tabara
    translit: Tuḥfat al-bararah fī al-aḥādīth al-muʻtabarah
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/598
      for:
        - name
        - author
    - work: idah
      at: 1/244
      for:
        - name
        - author
    - work: kahhala
      at: 5/301
      for:
        - name
        - author
  review:
    status: model-labelled
