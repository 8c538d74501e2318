- id: mujam-ibn-al-arabi
  name:
    ar: معجم ابن الأعرابي
    en: Mu'jam Ibn al-A'rabi
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    full-title:
      - معجم شيوخ ابن الأعرابي
  editions:
    - shamela: 21494
      publisher: ابن الجوزي
      canonical: true
      reason: Its hadith numbers are the ones usually cited.
    - shamela: 1212
      publisher: العلمية
  ids:
    openiti: 0340IbnAcrabiBasri.Mucjam
  review:
    status: model-labelled

- id: al-zuhd-wa-sifat-al-zahidin
  name:
    ar: الزهد وصفة الزاهدين
    en: al-Zuhd wa-Sifat al-Zahidin
  genres:
    - piety
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 13029
      editor: مجدي فتحي السيد
      publisher: دار الصحابة للتراث
  ids:
    openiti: 0340IbnAcrabiBasri.ZuhdWaSifatZahidin
  review:
    status: model-labelled

- id: al-qubal-wa-al-muanaqa-wa-al-musafaha
  name:
    ar: القبل والمعانقة والمصافحة
    en: al-Qubal wa-l-Mu'anaqa wa-l-Musafaha
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 8269
      editor: عمرو عبد المنعم سليم
      publisher: مكتبة ابن تيمية
  ids:
    openiti: 0340IbnAcrabiBasri.QublWaMucanaqa
  review:
    status: model-labelled
