- id: al-aqida-fi-allah
  name:
    ar: العقيدة في الله
    en: al-Aqida fi Allah
    translit: al-ʻAqīdah fī Allāh
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - Belief in Allah
  editions:
    - shamela: 9667
      publisher: دار النفائس
      year: 1419/1999
  review:
    status: model-labelled

- id: alam-al-jinn-wa-al-shayatin
  name:
    ar: عالم الجن والشياطين
    en: Alam al-Jinn wa-l-Shayatin
    translit: ʻĀlam al-jinn wa-al-shayāṭīn
  genres:
    - creed
  prominence: 3
  aliases:
    english-title:
      - The World of the Jinn and Devils
  editions:
    - shamela: 9874
      publisher: مكتبة الفلاح
      place: الكويت
      year: 1404/1984
  review:
    status: model-labelled

- id: alam-al-malaika-al-abrar
  name:
    ar: عالم الملائكة الأبرار
    en: Alam al-Mala'ika al-Abrar
  genres:
    - creed
  prominence: 2
  aliases:
    english-title:
      - The World of the Noble Angels
  editions:
    - shamela: 9967
      publisher: مكتبة الفلاح
      place: الكويت
      year: 1403/1983
  review:
    status: model-labelled

- id: al-tawil-khuturatuhu-wa-atharuhu
  name:
    ar: التأويل خطورته وآثاره
    en: al-Ta'wil Khuturatuhu wa-Atharuhu
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 12569
      publisher: دار النفائس
      year: 1412/1992
  review:
    status: model-labelled

- id: al-taqwa-tarifuha-wa-fadluha
  name:
    ar: التقوى تعريفها وفضلها ومحذوراتها وقصص من أحوالها
    en: al-Taqwa Ta'rifuha wa-Fadluha
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 17052
      publisher: دار النفائس
      year: 1433/2012
  review:
    status: model-labelled

- id: al-janna-wa-al-nar
  name:
    ar: الجنة والنار
    en: al-Janna wa-l-Nar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 12714
      publisher: دار النفائس
      year: 1418/1998
  review:
    status: model-labelled

- id: al-rusul-wa-al-risalat
  name:
    ar: الرسل والرسالات
    en: al-Rusul wa-l-Risalat
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9655
      publisher: مكتبة الفلاح
      place: الكويت
      year: 1410/1989
  review:
    status: model-labelled

- id: al-qada-wa-al-qadar-umar-al-ashqar
  name:
    ar: القضاء والقدر
    en: al-Qada wa-l-Qadar
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9766
      publisher: دار النفائس
      year: 1425/2005
  review:
    status: model-labelled

- id: al-qiyama-al-sughra
  name:
    ar: القيامة الصغرى
    en: al-Qiyama al-Sughra
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9834
      publisher: دار النفائس
      year: 1411/1991
  review:
    status: model-labelled

- id: al-qiyama-al-kubra
  name:
    ar: القيامة الكبرى
    en: al-Qiyama al-Kubra
  genres:
    - creed
  prominence: 2
  editions:
    - shamela: 9865
      publisher: دار النفائس
      year: 1415/1995
  review:
    status: model-labelled

- id: allah-yuhaddith-ibadahu-an-nafsihi
  name:
    ar: الله يحدث عباده عن نفسه
    en: Allah Yuhaddith Ibadahu an Nafsihi
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 17068
      publisher: دار النفائس
      year: 1435/2014
  review:
    status: model-labelled

- id: al-madkhal-ila-dirasat-al-madaris-wa-al-madhahib-al-fiqhiyya
  name:
    ar: المدخل إلى دراسة المدارس والمذاهب الفقهية
    en: al-Madkhal ila Dirasat al-Madaris wa-l-Madhahib al-Fiqhiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 917
      publisher: دار النفائس
      year: 1418/1998
  review:
    status: model-labelled

- id: durus-al-shaykh-umar-al-ashqar
  name:
    ar: دروس الشيخ عمر الأشقر
    en: Durus al-Shaykh Umar al-Ashqar
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 37419
  review:
    status: model-labelled

- id: maqasid-al-mukallafin
  name:
    ar: مقاصد المكلفين فيما يتعبد به لرب العالمين
    en: Maqasid al-Mukallafin
  genres:
    - piety
  prominence: 2
  aliases:
    short-title:
      - مقاصد المكلفين
  editions:
    - shamela: 97808
      publisher: مكتبة الفلاح
      place: الكويت
      year: 1401/1981
  review:
    status: model-labelled

- id: nahwa-thaqafa-islamiyya-asila
  name:
    ar: نحو ثقافة إسلامية أصيلة
    en: Nahwa Thaqafa Islamiyya Asila
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 96254
      publisher: دار النفائس
      place: عمّان
      year: 1414/1994
  review:
    status: model-labelled
