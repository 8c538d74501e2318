- id: al-mustadrak-ala-mujam-al-manahi-al-lafziyya
  name:
    ar: المستدرك على معجم المناهي اللفظية
    en: al-Mustadrak ala Mu'jam al-Manahi al-Lafziyya
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 895
      publisher: دار طيبة
      place: الرياض
      year: 1427/2006
  relations:
    continuation-of:
      - mujam-al-manahi-al-lafziyya
  review:
    status: model-labelled

- id: shaykh-al-islam-ibn-taymiyya-lam-yakun-nasibiyyan
  name:
    ar: شيخ الإسلام ابن تيمية لم يكن ناصبيا
    en: Shaykh al-Islam Ibn Taymiyya Lam Yakun Nasibiyyan
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 9700
      publisher: دار الوطن
      place: الرياض
      year: 1419/1998
  review:
    status: model-labelled

- id: naqd-usul-al-aqlaniyyin
  name:
    ar: نقض أصول العقلانيين
    en: Naqd Usul al-Aqlaniyyin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 3935
      publisher: دار علوم السنة
  review:
    status: model-labelled
