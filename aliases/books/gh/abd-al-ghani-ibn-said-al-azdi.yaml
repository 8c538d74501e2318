- id: al-awham-allati-fi-madkhal-al-hakim
  name:
    ar: الأوهام التي في مدخل الحاكم
    en: al-Awham allati fi Madkhal al-Hakim
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 13004
      editor: مشهور حسن محمود سلمان
      publisher: مكتبة المنار
      place: الزرقاء
      year: 1407
  relations:
    study-of:
      - al-madkhal-ila-al-sahih
  ids:
    openiti: 0409CabdGhaniAzdi.Awham
  sources:
    - work: shamela
      at: "13004"
      for:
        - author
  review:
    status: model-labelled

- id: al-rubai-fi-al-hadith
  name:
    ar: الرباعي في الحديث
    en: al-Ruba'i fi al-Hadith
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26844
      editor: علي حسن عبد الحميد
      publisher: دار عمار
      year: 1408/1988
  ids:
    openiti: 0409CabdGhaniAzdi.Rubaci
  sources:
    - work: shamela
      at: "26844"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghawamid-wa-al-mubhamat
  name:
    ar: الغوامض والمبهمات
    en: al-Ghawamid wa-l-Mubhamat
  genres:
    - hadith-sciences
  prominence: 2
  editions:
    - shamela: 26507
      editor: حمزة أبو الفتح بن حسين قاسم محمد النعيمي
      publisher: دار المنارة
      year: 1421/2000
  sources:
    - work: hadiyya
      at: 1/589
      for:
        - author
    - work: kahhala
      at: 5/273
      for:
        - author
  review:
    status: model-labelled

- id: al-mutawarin-abd-al-ghani-ibn-said-al-azdi
  name:
    ar: المتوارين
    en: al-Mutawarin
  genres:
    - history
    - biography
  prominence: 1
  aliases:
    full-title:
      - المتوارين الذين اختفوا خوفا من الحجاج بن يوسف الثقفي
  editions:
    - shamela: 1139
      editor: مشهور حسن محمود سلمان
      publisher: دار القلم
      year: 1410
  ids:
    openiti: 0409CabdGhaniAzdi.Mutawarin
  sources:
    - work: idah
      at: 2/327
      for:
        - name
        - author
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
    - work: zirikli
      at: أبو محمد الأزدي
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fawaid-abd-al-ghani-ibn-said-al-azdi
  name:
    ar: فوائد عبد الغني بن سعيد الأزدي
    en: Fawa'id Abd al-Ghani ibn Sa'id al-Azdi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26450
      editor: رياض حسين الطائي
      publisher: دار المغني
      place: الرياض
      year: 1425/2004
  sources:
    - work: shamela
      at: "26450"
      for:
        - author
  review:
    status: model-labelled

- id: mushtabih-al-nisba-li-abd-al-ghani-ibn-said-al-azdi
  name:
    ar: مشتبه النسبة لعبد الغني بن سعيد الأزدي
    en: Mushtabih al-Nisba li-Abd al-Ghani ibn Sa'id al-Azdi
  genres:
    - hadith-sciences
  prominence: 2
  ids:
    openiti: 0409CabdGhaniAzdi.MushtabihNisba
  sources:
    - work: kashf
      at: 2/1691
      for:
        - name
        - author
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
    - work: kahhala
      at: 5/273
      for:
        - name
        - author
    - work: zirikli
      at: أبو محمد الأزدي
      for:
        - name
        - author
    - work: tdv
      at: abdulgani-el-ezdi
      for:
        - name
        - author
    - work: openiti
      at: 0409CabdGhaniAzdi.MushtabihNisba
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutalif-wa-al-mukhtalif-li-abd-al-ghani-ibn-said-al-azdi
  name:
    ar: المؤتلف والمختلف لعبد الغني بن سعيد الأزدي
    en: al-Mu'talif wa-l-Mukhtalif li-Abd al-Ghani ibn Sa'id al-Azdi
  genres:
    - hadith-sciences
  prominence: 2
  ids:
    openiti: 0409CabdGhaniAzdi.MutalifWaMukhtalif
  sources:
    - work: kahhala
      at: 5/273
      for:
        - name
        - author
    - work: zirikli
      at: أبو محمد الأزدي
      for:
        - name
        - author
    - work: tdv
      at: abdulgani-el-ezdi
      for:
        - name
        - author
    - work: openiti
      at: 0409CabdGhaniAzdi.MutalifWaMukhtalif
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-muhaddithin
  name:
    ar: آداب المحدثين
    en: Adab al-Muhaddithin
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/273
      for:
        - name
        - author
    - work: hadiyya
      at: 1/589
      for:
        - name
        - author
  review:
    status: model-labelled
