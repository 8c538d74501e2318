- id: al-risala-al-mustatrafa
  name:
    ar: الرسالة المستطرفة لبيان مشهور كتب السنة المشرفة
    en: al-Risala al-Mustatrafa
    translit: al-Risālah al-mustaṭrafah li-bayān mashhūr kutub al-sunnah al-musharrafah
  genres:
    - bibliography
    - hadith-sciences
  prominence: 3
  aliases:
    short-title:
      - الرسالة المستطرفة
  translations:
    - language: tr
      title: Hadis Literatürü
  editions:
    - shamela: 7636
      editor: محمد المنتصر بن محمد الزمزمي
      publisher: دار البشائر الإسلامية
      year: 1421/2000
  ids:
    openiti: 1345IbnJacfarKattani.RisalaMustatrafa
  sources:
    - work: kahhala
      at: 9/150
      for:
        - name
        - author
    - work: zirikli
      at: الكتاني، محمد بن جعفر
      for:
        - author
  review:
    status: model-labelled

- id: nazm-al-mutanathir
  name:
    ar: نظم المتناثر من الحديث المتواتر
    en: Nazm al-Mutanathir
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    short-title:
      - نظم المتناثر
  editions:
    - shamela: 7016
      editor: شرف حجازي
      publisher: دار الكتب السلفية
  ids:
    openiti: 1345IbnJacfarKattani.NazmMutanathir
  sources:
    - work: kahhala
      at: 9/150
      for:
        - name
        - author
    - work: zirikli
      at: الكتاني، محمد بن جعفر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risalat-al-musalsalat
  name:
    ar: رسالة المسلسلات
    en: Risalat al-Musalsalat
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11781
      editor: أبو الفضل بدر بن عبد الإله العمراني الطنجي
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1424/2003
  ids:
    openiti: 1345IbnJacfarKattani.RisalatMusalsalat
  review:
    status: model-labelled

- id: al-azhar-al-atirat-al-anfas
  name:
    ar: الأزهار العاطرة الأنفاس
    en: al-Azhar al-Atirat al-Anfas
    translit: al-Azhār al-ʻāṭirat al-anfās
  genres:
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 9/150
      for:
        - name
        - author
    - work: zirikli
      at: الكتاني، محمد بن جعفر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: salwat-al-anfas-wa-muhadathat-al-akyas
  name:
    ar: سلوة الأنفاس ومحادثة الأكياس بمن أقبر من العلماء والصلحاء بفاس
    en: Salwat al-Anfas wa-Muhadathat al-Akyas bi-man Uqbira min al-Ulama wa-l-Sulaha bi-Fas
    translit: Salwat al-anfās wa-muḥādathat al-akyās bi-man uqbira min al-ʻulamāʼ wa-al-ṣulaḥāʼ bi-Fās
  genres:
    - biography
  prominence: 3
  sources:
    - work: kahhala
      at: 9/150
      for:
        - author
      says:
        name: سلوة الأنفاس ومحادثة الأكياس فيمن أقبر من العلماء والصلحاء بفاس
    - work: zirikli
      at: الكتاني، محمد بن جعفر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-diama-fi-ahkam-al-imama
  name:
    ar: الدعامة في أحكام العمامة
    en: al-Di'ama fi Ahkam al-Imama
    translit: al-Diʻāmah fī aḥkām al-ʻimāmah
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: zirikli
      at: الكتاني، محمد بن جعفر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nubdha-al-yasira-al-nafia
  name:
    ar: النبذة اليسيرة النافعة
    en: al-Nubdha al-Yasira al-Nafi'a
    translit: al-Nubdhah al-yasīrah al-nāfiʻah
  genres:
    - biography
  prominence: 2
  sources:
    - work: zirikli
      at: الكتاني، محمد بن جعفر
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rihla-al-samiya
  name:
    ar: الرحلة السامية للإسكندرية ومصر والحجاز والبلاد الشامية
    en: al-Rihla al-Samiya li-l-Iskandariyya wa-Misr wa-l-Hijaz wa-l-Bilad al-Shamiyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 9/150
      for:
        - name
        - author
  review:
    status: model-labelled
