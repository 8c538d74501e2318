- id: tadhkirat-al-shuara-li-qinali-zadah-hasan-chalabi
  name:
    ar: تذكرة الشعراء لقنالي زاده حسن چلبي
    en: Tadhkirat al-Shu'ara li-Qinali Zadah Hasan Chalabi
    translit: Tadhkirat al-shuʻarāʼ li-Qinālī Zādah Ḥasan Chalabī
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: fihrist
      at: work_9749
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
