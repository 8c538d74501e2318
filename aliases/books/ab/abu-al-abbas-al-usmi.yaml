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
      year: 2005 CE
  ids:
    openiti: 0405AbuCabbasCasmi.Juz
  sources:
    - work: shamela
      at: "26563"
      for:
        - name
        - author
  review:
    status: model-labelled
