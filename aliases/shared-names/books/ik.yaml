- names:
    - اختلاف الفقهاء
    - Ikhtilaf al-Fuqaha
  type: book
  ask:
    - ikhtilaf-al-fuqaha-al-tabari
    - ikhtilaf-al-fuqaha-al-marwazi

- names:
    - الإكليل
    - al-Iklil
  type: book
  ask:
    - al-iklil-al-hamdani
    - al-iklil-al-suyuti

- names:
    - الإكمال
    - al-Ikmal
  type: book
  ask:
    - al-ikmal-ibn-makula
    - ikmal-al-mulim
    - ikmal-tahdhib-al-kamal

- names:
    - الاختلاط بين الرجال والنساء
    - al-Ikhtilat bayna al-Rijal wa-l-Nisa
  type: book
  ask:
    - al-ikhtilat-bayna-al-rijal-wa-al-nisa-shahata-saqr
    - al-ikhtilat-bayna-al-rijal-wa-al-nisa-said-ibn-wahf-al-qahtani

- names:
    - اختيارات شيخ الإسلام ابن تيمية
    - Ikhtiyarat Shaykh al-Islam Ibn Taymiyya
  type: book
  ask:
    - ikhtiyarat-shaykh-al-islam-ibn-taymiyya-shams-al-din-ibn-abd-al-hadi
    - ikhtiyarat-shaykh-al-islam-ibn-taymiyya-burhan-al-din-ibn-al-qayyim

- names:
    - إكمال الإكمال
  type: book
  ask:
    - ikmal-al-ikmal
    - takmilat-al-ikmal

- names:
    - اختلاف العلماء
  type: book
  ask:
    - ikhtilaf-al-fuqaha-al-marwazi
    - ikhtilaf-al-fuqaha-li-al-tahawi
