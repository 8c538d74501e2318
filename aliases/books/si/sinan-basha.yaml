- id: tadhkirat-al-awliya-li-sinan-basha
  name:
    ar: تذكرة الأولياء لسنان باشا
    en: Tadhkirat al-Awliya li-Sinan Basha
    translit: Tadhkirat al-awliyāʼ li-Sinān Bāshā
  language: ota
  genres:
    - biography
    - sufism
  prominence: 2
  sources:
    - work: kashf
      at: 1/385
      for:
        - name
        - author
        - language
    - work: hadiyya
      at: 2/562
      for:
        - name
        - author
        - language
    - work: tdv
      at: sinan-pasa
      for:
        - name
        - author
  review:
    status: model-labelled
