- id: al-ahkam-al-wusta
  name:
    ar: الأحكام الوسطى
    en: al-Ahkam al-Wusta
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 17903
      editor: حمدي السلفي وصبحي السامرائي
      publisher: مكتبة الرشد
      place: الرياض
      year: 1416/1995
      volumes: 4
  ids:
    openiti: 0581IbnKharratIshbili.AhkamWusta
  sources:
    - work: openiti
      at: 0581IbnKharratIshbili.AhkamWusta
      for:
        - author
    - work: shamela
      at: "17903"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-al-kubra-al-ishbili
  name:
    ar: الأحكام الكبرى
    en: al-Ahkam al-Kubra
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 4289
      editor: أبو عبد الله حسين بن عكاشة
      publisher: مكتبة الرشد
      place: الرياض
      year: 1422/2001
      volumes: 5
  sources:
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jam-bayn-al-sahihayn-al-ishbili
  name:
    ar: الجمع بين الصحيحين
    en: al-Jam bayn al-Sahihayn
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 20638
      editor: حمد بن محمد الغماس
      publisher: دار المحقق
      place: الرياض
      year: 1419/1999
      volumes: 4
  relations:
    selection-from:
      - sahih-al-bukhari
      - sahih-muslim
  ids:
    openiti: 0581IbnKharratIshbili.JamcBaynSahihayn
  sources:
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
    - work: kahhala
      at: 5/92
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ahkam-al-sughra
  name:
    ar: الأحكام الصغرى
    en: al-Ahkam al-Sughra
  genres:
    - hadith-collections
  prominence: 2
  editions:
    - shamela: 17729
      editor: أم محمد بنت أحمد الهليس
      publisher: مكتبة ابن تيمية
      place: القاهرة
      year: 1413/1993
      volumes: 2
  ids:
    openiti: 0581IbnKharratIshbili.AhkamSughra
  sources:
    - work: hadiyya
      at: 1/503
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-aqiba-fi-dhikr-al-mawt
  name:
    ar: العاقبة في ذكر الموت
    en: al-Aqiba fi Dhikr al-Mawt
  genres:
    - piety
  prominence: 2
  editions:
    - shamela: 6862
      editor: خضر محمد خضر
      publisher: مكتبة دار الأقصى
      place: الكويت
      year: 1406/1986
  ids:
    openiti: 0581IbnKharratIshbili.CaqibaFiDhikrMawt
  sources:
    - work: hadiyya
      at: 1/503
      for:
        - author
  review:
    status: model-labelled

- id: al-mutall-min-al-hadith
  name:
    ar: المعتل من الحديث
    en: al-Mu'tall min al-Hadith
    translit: al-Muʻtall min al-ḥadīth
  genres:
    - hadith-defects
  prominence: 2
  sources:
    - work: kahhala
      at: 5/92
      for:
        - name
        - author
    - work: tdv
      at: ibnul-harrat
      for:
        - name
        - author
  review:
    status: model-labelled
