- id: ifadat-al-mubtadi-al-mustafid
  name:
    ar: إفادة المبتدي المستفيد في حكم إتيان المأموم بالتسميع
    en: Ifadat al-Mubtadi al-Mustafid
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 17845
      editor: عبد الرؤوف بن محمد الكمالي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1422/2001
  ids:
    openiti: 0900IbnMuhammadBurhanDinQabibati.IfadatMubtadi
  sources:
    - work: kashf
      at: 1/131
      for:
        - name
        - author
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliq-al-rashiq-fi-al-takhattum-bi-al-aqiq
  name:
    ar: التعليق الرشيق في التختم بالعقيق
    en: al-Ta'liq al-Rashiq fi al-Takhattum bi-l-Aqiq
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26961
      editor: جمال عزون
      publisher: دار التوحيد
      year: 1429/2008
  ids:
    openiti: 0900IbnMuhammadBurhanDinQabibati.TacliqRashiq
  sources:
    - work: openiti
      at: 0900IbnMuhammadBurhanDinQabibati.TacliqRashiq
      for:
        - author
    - work: shamela
      at: "26961"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-man-yaddai-anna-min-dhurriyyat-al-abbas
  name:
    ar: رسالة فيمن يدعي أن من ذرية العباس حمزة الخلف
    en: Risala fi-Man Yadda'i anna min Dhurriyyat al-Abbas
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 27090
      editor: جمال عزون
      publisher: دار التوحيد
      year: 1429/2008
  ids:
    openiti: 0900IbnMuhammadBurhanDinQabibati.Risala
  sources:
    - work: openiti
      at: 0900IbnMuhammadBurhanDinQabibati.Risala
      for:
        - author
    - work: shamela
      at: "27090"
      for:
        - author
  review:
    status: model-labelled

- id: ujalat-al-imla
  name:
    ar: عجالة الإملاء على الترغيب والترهيب
    en: Ujalat al-Imla
  genres:
    - takhrij
  prominence: 2
  editions:
    - shamela: 97928
      editor: إبراهيم بن حماد الريس ومحمد بن عبد الله بن علي القناص
      publisher: مكتبة المعارف
      place: الرياض
      year: 1420/1999
      volumes: 5
  relations:
    study-of:
      - al-targhib-wa-al-tarhib
  ids:
    openiti: 0900IbnMuhammadBurhanDinQabibati.CajalatImla
  sources:
    - work: hadiyya
      at: 1/23
      for:
        - author
    - work: zirikli
      at: برهان الدين الناجي
      for:
        - author
  review:
    status: model-labelled

- id: kanz-al-raghibin-al-ufat
  name:
    ar: كنز الراغبين العفاة في الرمز إلى المولد المحمدي والوفاة
    en: Kanz al-Raghibin al-Ufat fi al-Ramz ila al-Mawlid al-Muhammadi wa-l-Wafat
    translit: Kanz al-rāghibīn al-ʻufāh fī al-ramz ilá al-mawlid al-Muḥammadī wa-al-wafāh
  genres:
    - sira
  prominence: 1
  sources:
    - work: kashf
      at: 2/1517
      for:
        - name
        - author
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
    - work: kahhala
      at: 1/93
      for:
        - author
      says:
        name: كنز الراغبين في الرمز إلى المولد المحمدي والوفاة
    - work: zirikli
      at: برهان الدين الناجي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhir-al-ikhwan
  name:
    ar: تحذير الإخوان فيما يورث الفقر والنسيان
    en: Tahdhir al-Ikhwan fima Yurithu al-Faqr wa-l-Nisyan
    translit: Taḥdhīr al-ikhwān fīmā yūrithu al-faqr wa-al-nisyān
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 1/355
      for:
        - name
        - author
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
    - work: kahhala
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-muin-ala-sunnat-al-talqin
  name:
    ar: المعين على سنة التلقين
    en: al-Mu'in ala Sunnat al-Talqin
    translit: al-Muʻīn ʻalá sunnat al-talqīn
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
    - work: fihrist
      at: work_2521
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husul-al-bughya
  name:
    ar: حصول البغية لسائل هل لأحد في الجنة لحية
    en: Husul al-Bughya li-Sa'il Hal li-Ahad fi al-Janna Lihya
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
    - work: kashf
      at: 1/670
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qalaid-al-iqyan-fima-yurith-al-faqr-wa-l-nisyan
  name:
    ar: قلائد العقيان فيما يورث الفقر والنسيان
    en: Qala'id al-Iqyan fima Yurith al-Faqr wa-l-Nisyan
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/23
      for:
        - author
    - work: kashf
      at: 2/1354
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qalaid-al-marjan-fi-al-hadith-al-warid-kadhiban-fi-al-badhinjan
  name:
    ar: قلائد المرجان في الحديث الوارد كذبا في الباذنجان
    en: Qala'id al-Marjan fi al-Hadith al-Warid Kadhiban fi al-Badhinjan
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
    - work: kashf
      at: 2/1355
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nasihat-al-ahbab-an-akl-al-turab
  name:
    ar: نصيحة الأحباب عن أكل التراب
    en: Nasihat al-Ahbab an Akl al-Turab
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
    - work: kashf
      at: 2/1957
      for:
        - name
        - author
  review:
    status: model-labelled
