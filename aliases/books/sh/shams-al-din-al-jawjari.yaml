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
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1423
      volumes: 2
  relations:
    commentary-on:
      - shudhur-al-dhahab
  ids:
    openiti: 0889IbnCabdMuncimShamsDinQahiri.SharhShudhurDhahab
  sources:
    - work: kahhala
      at: 10/260
      for:
        - name
        - author
    - work: zirikli
      at: الجوجري
      for:
        - name
        - author
  review:
    status: model-labelled
