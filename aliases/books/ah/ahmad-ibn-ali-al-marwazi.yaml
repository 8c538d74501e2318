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
  ids:
    openiti: 0292IbnCaliMarwazi.JumcaWaFadluha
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
      editor: شعيب الأرناؤوط
      publisher: المكتب الإسلامي
  ids:
    openiti: 0292IbnCaliMarwazi.MusnadAbiBakr
  review:
    status: model-labelled
