- id: gulshan-i-khulafa
  name:
    ar: گلشن خلفا
    en: Gulshan-i Khulafa
    translit: Gulshan-i khulafā
  language: ota
  genres:
    - history
  prominence: 2
  sources:
    - work: tdv
      at: nazmizade-murtaza-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tadhkirah-i-awliya-i-baghdad
  name:
    ar: تذكره أولياء بغداد
    en: Tadhkirah-i Awliya-i Baghdad
    translit: Tadhkirah-i awliyāʼ-i Baghdād
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: nazmizade-murtaza-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
