- id: tabaqat-al-hanabila
  name:
    ar: طبقات الحنابلة
    en: Tabaqat al-Hanabila
    translit: Ṭabaqāt al-Ḥanābilah
  genres:
    - biography
  prominence: 3
  aliases:
    english-gloss:
      - Generations of the Hanbalis
  editions:
    - shamela: 9543
      editor: محمد حامد الفقي
      publisher: مطبعة السنة المحمدية
      place: القاهرة
      year: 1371/1952
      volumes: 2
      canonical: true
      reason: Al-Fiqi's two-volume Cairo printing, long the one cited.
    - shamela: 1520
      editor: عبد الرحمن العثيمين
  ids:
    openiti: 0526IbnAbiYacla.TabaqatHanabila
  sources:
    - work: kahhala
      at: 11/211
      for:
        - name
        - author
    - work: zirikli
      at: ابن أبي يعلى
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-itiqad-ibn-abi-yala
  name:
    ar: الاعتقاد
    en: al-I'tiqad
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 22852
      editor: محمد بن عبد الرحمن الخميس
      publisher: دار أطلس الخضراء
      year: 1423/2002
  sources:
    - work: zirikli
      at: ابن أبي يعلى
      for:
        - name
        - author
    - work: shamela
      at: "22852"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-masail-allati-halafa-alayha-ahmad
  name:
    ar: المسائل التي حلف عليها أحمد بن حنبل
    en: al-Masa'il allati Halafa alayha Ahmad
  genres:
    - hanbali-fiqh
  prominence: 1
  editions:
    - shamela: 6117
      editor: أبو عبد الله محمود بن محمد الحداد
      publisher: دار العاصمة
      place: الرياض
      year: 1407
  ids:
    openiti: 0526IbnAbiYacla.Masail
  sources:
    - work: openiti
      at: 0526IbnAbiYacla.Masail
      for:
        - author
    - work: shamela
      at: "6117"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ruus-al-masail-ibn-abi-yala
  name:
    ar: رؤوس المسائل لابن أبي يعلى
    en: Ru'us al-Masa'il li-Ibn Abi Ya'la
  genres:
    - hanbali-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 11/211
      for:
        - name
        - author
    - work: hadiyya
      at: 2/86
      for:
        - author
  review:
    status: model-labelled
