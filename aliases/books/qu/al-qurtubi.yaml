- id: tafsir-al-qurtubi
  name:
    ar: الجامع لأحكام القرآن
    en: al-Jami li-Ahkam al-Qur'an
    translit: al-Jāmiʻ li-aḥkām al-Qurʼān
  genres:
    - tafsir
  prominence: 5
  aliases:
    popular-name:
      - تفسير القرطبي
    english-title:
      - "Tafsir al-Qurtubi: Classical Commentary of the Holy Qur'an"
    english-gloss:
      - The Compendium of the Legal Rulings of the Quran
      - The General Judgments of the Quran
  translations:
    - language: ur
      title: تفسیر قرطبی
    - language: tr
      title: Kurtubî Tefsiri
  editions:
    - shamela: 20855
      editor: أحمد البردوني وإبراهيم أطفيش
      publisher: دار الكتب المصرية
      place: القاهرة
      year: 1384/1964
      volumes: 10
    - editor: عبد الله التركي
      publisher: مؤسسة الرسالة
      place: بيروت
      year: 1427/2006
      volumes: 24
  ids:
    openiti: 0671AbuCabdAllahQurtubi.JamicLiAhkamQuran
  sources:
    - work: kahhala
      at: 8/239
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tadhkira-al-qurtubi
  name:
    ar: التذكرة بأحوال الموتى وأمور الآخرة
    en: al-Tadhkira bi-Ahwal al-Mawta wa-Umur al-Akhira
    translit: al-Tadhkirah bi-aḥwāl al-mawtá wa-umūr al-ākhirah
  genres:
    - piety
    - creed
  prominence: 4
  aliases:
    short-title:
      - التذكرة
    full-title:
      - التذكرة في أحوال الموتى وأمور الآخرة
    english-title:
      - In Remembrance of the Affairs of the Dead and Doomsday
    english-gloss:
      - Reminder of the Conditions of the Dead and the Matters of the Hereafter
  editions:
    - shamela: 21536
      editor: الصادق بن محمد بن إبراهيم
      publisher: مكتبة دار المنهاج
      place: الرياض
      year: 1425
      volumes: 3
      canonical: true
      reason: The critical edition, published by Dar al-Minhaj.
    - shamela: 30031
      editor: آل زهوي
  ids:
    openiti: 0671AbuCabdAllahQurtubi.TadhkiraFiAhwalMawta
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - author
    - work: kahhala
      at: 8/239
      for:
        - author
  review:
    status: model-labelled

- id: al-ilam-bi-ma-fi-din-al-nasara
  name:
    ar: الإعلام بما في دين النصارى من الفساد والأوهام
    en: al-I'lam bi-Ma fi Din al-Nasara
  attributed_to:
    - abu-al-abbas-al-qurtubi
  attribution: disputed
  attribution_note: Recent studies assign it to Abu al-Abbas al-Qurtubi, the author of al-Mufhim.
  genres:
    - sects
  prominence: 2
  editions:
    - shamela: 6517
      editor: أحمد حجازي السقا
      publisher: دار التراث العربي
      place: القاهرة
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - author
  review:
    status: model-labelled

- id: al-tidhkar-fi-afdal-al-adhkar
  name:
    ar: التذكار في أفضل الأذكار
    en: al-Tidhkar fi Afdal al-Adhkar
    translit: al-Tidhkār fī afḍal al-adhkār
  genres:
    - quranic-sciences
  prominence: 2
  ids:
    openiti: 0671AbuCabdAllahQurtubi.TadhkarFiAfdalAdhkar
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: tdv
      at: kurtubi-muhammed-b-ahmed
      for:
        - name
        - author
    - work: openiti
      at: 0671AbuCabdAllahQurtubi.TadhkarFiAfdalAdhkar
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qam-al-hirs
  name:
    ar: قمع الحرص بالزهد والقناعة
    en: Qam al-Hirs bi-l-Zuhd wa-l-Qana'a
    translit: Qamʻ al-ḥirṣ bi-al-zuhd wa-al-qanāʻah
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: idah
      at: 2/241
      for:
        - name
        - author
    - work: kahhala
      at: 8/239
      for:
        - name
        - author
    - work: tdv
      at: kurtubi-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asna-fi-sharh-asma-allah-al-husna
  name:
    ar: الأسنى في شرح أسماء الله الحسنى
    en: al-Asna fi Sharh Asma Allah al-Husna
    translit: al-Asná fī sharḥ asmāʼ Allāh al-ḥusná
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/129
      for:
        - name
        - author
    - work: idah
      at: 1/81
      for:
        - name
        - author
    - work: kahhala
      at: 8/239
      for:
        - name
        - author
    - work: tdv
      at: kurtubi-muhammed-b-ahmed
      for:
        - name
        - author
  review:
    status: model-labelled
