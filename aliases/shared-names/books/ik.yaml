- names:
    - اختلاف الفقهاء
    - Ikhtilaf al-Fuqaha
  type: book
  ask:
    - ikhtilaf-al-fuqaha-al-tabari
    - ikhtilaf-al-fuqaha-al-marwazi
    - ikhtilaf-al-fuqaha-li-al-tahawi
    - ikhtilaf-al-fuqaha-li-al-saji

- names:
    - الإكليل
    - al-Iklil
  type: book
  ask:
    - al-iklil-al-hamdani
    - al-iklil-al-suyuti
    - al-iklil-li-al-hakim-al-nisaburi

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
    - Ikmal al-Ikmal
  type: book
  ask:
    - ikmal-al-ikmal
    - takmilat-al-ikmal
    - ikmal-al-ikmal-li-al-baqquri
    - ikmal-al-ikmal-isa-ibn-masud-al-zawawi

- names:
    - اختلاف العلماء
  type: book
  ask:
    - ikhtilaf-al-fuqaha-al-marwazi
    - ikhtilaf-al-fuqaha-li-al-tahawi

- names:
    - اختلاف الحديث
    - Ikhtilaf al-Hadith
  type: book
  default: ikhtilaf-al-hadith
  others:
    - ikhtilaf-al-hadith-ibn-abi-umayr
  reason: This book is much better known than the other of that title.

- names:
    - إكمال تهذيب الكمال
    - Ikmal Tahdhib al-Kamal
  type: book
  default: ikmal-tahdhib-al-kamal
  others:
    - ikmal-tahdhib-al-kamal-li-ibn-al-mulaqqin
  reason: This book is much better known than the other of that title.
