- names:
    - الإنصاف
    - al-Insaf
  type: book
  ask:
    - al-insaf-al-mardawi
    - al-insaf-fi-masail-al-khilaf
    - al-insaf-al-dihlawi
    - al-insaf-al-baqillani
    - al-insaf-ibn-abd-al-barr

- names:
    - الانتصار
    - al-Intisar
  type: book
  ask:
    - al-intisar-li-al-quran
    - al-intisar-al-khayyat
    - al-intisar-li-ibn-al-shajari

- names:
    - عناية العلماء بالإسناد وعلم الجرح والتعديل
  type: book
  ask:
    - inayat-al-ulama-bi-al-isnad-salih-hamid-al-rifai
    - inayat-al-ulama-bi-al-isnad-abd-al-aziz-muhammad-farih

- names:
    - عناية المسلمين بإبراز وجوه الإعجاز في القرآن الكريم
  type: book
  ask:
    - inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-hasan-abd-al-fattah-ahmad
    - inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-muhammad-al-sayyid-radi-jibril

- names:
    - عناية المسلمين باللغة العربية خدمة للقرآن الكريم
  type: book
  ask:
    - inayat-al-muslimin-bi-al-lugha-al-arabiyya-sulayman-al-ayid
    - inayat-al-muslimin-bi-al-lugha-al-arabiyya-ahmad-al-kharrat

- names:
    - Inayat al-Muslimin bi-Ibraz Wujuh al-I'jaz
  type: book
  ask:
    - inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-hasan-abd-al-fattah-ahmad
    - inayat-al-muslimin-bi-ibraz-wujuh-al-ijaz-muhammad-al-sayyid-radi-jibril

- names:
    - Inayat al-Muslimin bi-l-Lugha al-Arabiyya
  type: book
  ask:
    - inayat-al-muslimin-bi-al-lugha-al-arabiyya-sulayman-al-ayid
    - inayat-al-muslimin-bi-al-lugha-al-arabiyya-ahmad-al-kharrat

- names:
    - Inayat al-Ulama bi-l-Isnad
  type: book
  ask:
    - inayat-al-ulama-bi-al-isnad-salih-hamid-al-rifai
    - inayat-al-ulama-bi-al-isnad-abd-al-aziz-muhammad-farih

- names:
    - الإنسان الكامل
    - al-Insan al-Kamil
  type: book
  default: al-insan-al-kamil-al-jili
  others:
    - al-insan-al-kamil-li-al-nasafi
  reason: This book is much better known than the other of that title.

- names:
    - الإنصاف في مسائل الخلاف
    - al-Insaf fi Masa'il al-Khilaf
  type: book
  default: al-insaf-fi-masail-al-khilaf
  others:
    - al-insaf-fi-masail-al-khilaf-li-abi-bakr-ibn-al-arabi
  reason: This book is much better known than the other of that title.

- names:
    - العناية
    - al-Inaya
  type: book
  default: al-inaya-sharh-al-hidaya
  others:
    - al-inaya-li-ala-al-din-ali-al-aswad
  reason: This book is much better known than the other of that title.

- names:
    - الانتقاء
    - al-Intiqa
  type: book
  default: al-intiqa
  others:
    - al-intiqa-ismail-ibn-khazraj
  reason: This book is much better known than the other of that title.
