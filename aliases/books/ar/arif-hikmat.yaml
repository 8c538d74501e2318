- id: tadhkirat-al-shuara-li-arif-hikmat
  name:
    ar: تذكرة الشعراء لعارف حكمت
    en: Tadhkirat al-Shu'ara li-Arif Hikmat
    translit: Tadhkirat al-shuʻarāʼ li-ʻĀrif Ḥikmat
  language: ota
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/188
      for:
        - name
        - author
        - language
    - work: tdv
      at: arif-hikmet-bey-seyhulislam
      for:
        - name
        - author
  review:
    status: model-labelled
