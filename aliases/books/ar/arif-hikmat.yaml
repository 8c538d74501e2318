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

- id: al-ahkam-al-mariyya-fi-al-aradi-al-amiriyya
  name:
    ar: الأحكام المرعية في الأراضي الأميرية
    en: al-Ahkam al-Mar'iyya fi al-Aradi al-Amiriyya
  language: ota
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/257
      for:
        - name
        - author
    - work: hadiyya
      at: 1/188
      for:
        - name
        - author
    - work: idah
      at: 1/37
      for:
        - name
        - author
    - work: tdv
      at: arif-hikmet-bey-seyhulislam
      for:
        - name
        - author
  review:
    status: model-labelled
