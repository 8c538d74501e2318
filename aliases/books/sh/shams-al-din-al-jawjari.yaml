- id: sharh-shudhur-al-dhahab-shams-al-din-al-jawjari
  name:
    ar: شرح شذور الذهب
    en: Sharh Shudhur al-Dhahab
  genres:
    - grammar
  prominence: 1
  editions:
    - shamela: 9134
      editor: نواف بن جزاء الحارثي
      publisher: عمادة البحث العلمي بالجامعة الإسلامية
  relations:
    commentary-on:
      - shudhur-al-dhahab
  ids:
    openiti: 0889IbnCabdMuncimShamsDinQahiri.SharhShudhurDhahab
  review:
    status: model-labelled
