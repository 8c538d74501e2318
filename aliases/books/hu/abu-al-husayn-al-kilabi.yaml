- id: ahadith-abi-al-husayn-al-kilabi
  name:
    ar: أحاديث أبي الحسين الكلابي
    en: Ahadith Abi al-Husayn al-Kilabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30022
  ids:
    openiti: 0396IbnHasanDimashqi.Ahadith
  sources:
    - work: shamela
      at: "30022"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: juz-min-hadith-al-kilabi
  name:
    ar: جزء من حديث الكلابي
    en: Juz min Hadith al-Kilabi
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 26877
      editor: مشهور بن حسن آل سلمان
      publisher: الدار الأثرية
      year: 1427/2006
  ids:
    openiti: 0396IbnHasanDimashqi.Juz
  sources:
    - work: shamela
      at: "26877"
      for:
        - author
  review:
    status: model-labelled
