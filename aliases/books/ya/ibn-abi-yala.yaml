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
      publisher: دار المعرفة
      canonical: true
      reason: Al-Fiqi's two-volume Cairo printing, long the one cited.
    - shamela: 1520
      editor: عبد الرحمن العثيمين
  ids:
    openiti: 0526IbnAbiYacla.TabaqatHanabila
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
      publisher: دار العاصمة
  ids:
    openiti: 0526IbnAbiYacla.Masail
  review:
    status: model-labelled
