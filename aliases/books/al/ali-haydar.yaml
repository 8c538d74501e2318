- id: durar-al-hukkam-ali-haydar
  name:
    ar: درر الحكام في شرح مجلة الأحكام
    en: Durar al-Hukkam fi Sharh Majallat al-Ahkam
    translit: Durar al-ḥukkām fī sharḥ Majallat al-aḥkām
  language: ota
  genres:
    - hanafi-fiqh
  prominence: 3
  aliases:
    short-title:
      - درر الحكام
    popular-name:
      - شرح المجلة لعلي حيدر
  editions:
    - shamela: 21692
      publisher: دار الجيل
      year: 1411/1991
      volumes: 4
  relations:
    commentary-on:
      - majallat-al-ahkam-al-adliyya
  review:
    status: model-labelled
