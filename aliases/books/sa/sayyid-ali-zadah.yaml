- id: sharh-gulistan-li-sayyid-ali-zadah
  name:
    ar: شرح گلستان لسيد علي زاده
    en: Sharh Gulistan li-Sayyid Ali Zadah
    translit: Sharḥ Gulistān li-Sayyid ʻAlī Zādah
  genres:
    - literature
  prominence: 2
  relations:
    commentary-on:
      - gulistan
  sources:
    - work: kahhala
      at: 13/251
      for:
        - name
        - author
    - work: fihrist
      at: work_20568
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafatih-al-jinan-fi-sharh-shirat-al-islam
  name:
    ar: مفاتيح الجنان في شرح شرعة الإسلام
    en: Mafatih al-Jinan fi Sharh Shir'at al-Islam
    translit: Mafātīḥ al-jinān fī sharḥ Shirʻat al-Islām
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - shirat-al-islam
  sources:
    - work: kahhala
      at: 13/251
      for:
        - name
        - author
  review:
    status: model-labelled
