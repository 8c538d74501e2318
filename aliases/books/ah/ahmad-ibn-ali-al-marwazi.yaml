- id: al-jumua-wa-fadluha
  name:
    ar: الجمعة وفضلها
    en: al-Jumu'a wa-Fadluha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8212
      editor: سمير بن أمين الزهيري
      publisher: دار عمار
      place: عمّان
      year: 1407/1987
  ids:
    openiti: 0292IbnCaliMarwazi.JumcaWaFadluha
  sources:
    - work: kahhala
      at: 2/8
      for:
        - author
  review:
    status: model-labelled

- id: musnad-abi-bakr-al-siddiq-ahmad-ibn-ali-al-marwazi
  name:
    ar: مسند أبي بكر الصديق
    en: Musnad Abi Bakr al-Siddiq
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  editions:
    - shamela: 13156
      editor: شعيب الأرنؤوط
      publisher: المكتب الإسلامي
      place: بيروت
  ids:
    openiti: 0292IbnCaliMarwazi.MusnadAbiBakr
  sources:
    - work: zirikli
      at: المروزي
      for:
        - name
        - author
    - work: openiti
      at: 0292IbnCaliMarwazi.MusnadAbiBakr
      for:
        - author
    - work: shamela
      at: "13156"
      for:
        - name
        - author
  review:
    status: model-labelled
