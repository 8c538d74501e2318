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

- id: tashil-al-masalik
  name:
    ar: تسهيل المسالك في شرح عمدة السالك
    en: Tashil al-Masalik fi Sharh Umdat al-Salik
    translit: Tashīl al-masālik fī sharḥ ʻUmdat al-sālik
  genres:
    - shafii-fiqh
  prominence: 1
  relations:
    commentary-on:
      - umdat-al-salik
  sources:
    - work: hadiyya
      at: 2/212
      for:
        - name
        - author
    - work: idah
      at: 1/288
      for:
        - name
        - author
    - work: kahhala
      at: 10/260
      for:
        - author
      says:
        name: تسهيل المسالك إلى عمدة السالك لابن النقيب
  review:
    status: model-labelled
