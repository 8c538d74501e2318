- id: juz-abi-al-abbas-al-usmi
  name:
    ar: جزء أبي العباس العصمي
    en: Juz Abi al-Abbas al-Usmi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26563
      editor: جاسم بن محمد بن حمود الفجي
      publisher: مكتبة أهل الأثر
  ids:
    openiti: 0405AbuCabbasCasmi.Juz
  review:
    status: model-labelled
