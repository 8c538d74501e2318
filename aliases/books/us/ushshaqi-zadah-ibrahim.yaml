- id: dhayl-i-shaqaiq-li-ushshaqi-zadah-ibrahim
  name:
    ar: ذيل شقائق لعشاقي زاده إبراهيم
    en: Dhayl-i Shaqa'iq li-Ushshaqi Zadah Ibrahim
    translit: Dhayl-i Shaqāʼiq li-ʻUshshāqī Zādah Ibrāhīm
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: ussakizade-ibrahim-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
