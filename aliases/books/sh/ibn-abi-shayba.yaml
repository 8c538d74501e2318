- id: musannaf-ibn-abi-shayba
  name:
    ar: مصنف ابن أبي شيبة
    en: Musannaf Ibn Abi Shayba
    translit: Muṣannaf Ibn Abī Shaybah
  genres:
    - hadith-collections
  prominence: 4
  primary_hadith: true
  aliases:
    short-title:
      - المصنف
    full-title:
      - المصنف في الأحاديث والآثار
  editions:
    - shamela: 9944
      editor: كمال يوسف الحوت
      publisher: دار التاج
      year: 1409/1989
      volumes: 7
      canonical: true
      reason: Al-Hut's edition, whose numbers are widely cited.
    - shamela: 333
      editor: سعد الشثري
      publisher: دار كنوز إشبيليا
      place: الرياض
      year: 1436/2015
      volumes: 25
    - editor: محمد عوامة
      publisher: دار القبلة للثقافة الإسلامية
      place: جدة
      year: 1427/2006
      volumes: 26
  ids:
    openiti: 0235IbnAbiShayba.Musannaf
  sources:
    - work: openiti
      at: 0235IbnAbiShayba.Musannaf
      for:
        - author
    - work: shamela
      at: "9944"
      for:
        - author
  review:
    status: model-labelled

- id: musnad-ibn-abi-shayba
  name:
    ar: مسند ابن أبي شيبة
    en: Musnad Ibn Abi Shayba
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13155
      editor: عادل بن يوسف العزازي وأحمد بن فريد المزيدي
      publisher: دار الوطن
      place: الرياض
      year: 1997 CE
      volumes: 2
  ids:
    openiti: 0235IbnAbiShayba.Musnad
  sources:
    - work: kashf
      at: 2/1678
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iman-ibn-abi-shayba
  name:
    ar: الإيمان
    en: al-Iman
  genres:
    - creed
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 7767
      editor: محمد ناصر الدين الألباني
      publisher: المكتب الإسلامي
      place: بيروت
      year: 1403/1983
  ids:
    openiti: 0235IbnAbiShayba.Iman
  sources:
    - work: shamela
      at: "7767"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-adab-ibn-abi-shayba
  name:
    ar: الأدب
    en: al-Adab
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 638
      editor: محمد رضا القهوجي
      publisher: دار البشائر الإسلامية
      year: 1420/1999
  ids:
    openiti: 0235IbnAbiShayba.Adab
  sources:
    - work: shamela
      at: "638"
      for:
        - name
        - author
  review:
    status: model-labelled
