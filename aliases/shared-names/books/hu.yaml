- names:
    - الحجة
    - al-Hujja
  type: book
  ask:
    - al-hujja-li-al-qurra-al-saba
    - al-hujja-ala-ahl-al-madina
    - al-hujja-fi-bayan-al-mahajja
    - al-hujja-ibn-khalawayh

- names:
    - حجية خبر الآحاد في العقائد والأحكام
    - Hujjiyyat Khabar al-Ahad fi al-Aqa'id wa-l-Ahkam
  type: book
  ask:
    - hujjiyyat-khabar-al-ahad-fi-al-aqaid-wa-al-ahkam-muhammad-ibn-jamil-mubarak
    - hujjiyyat-khabar-al-ahad-fi-al-aqaid-wa-al-ahkam-farhana-bint-ali-shuwayta
    - hujjiyyat-khabar-al-ahad-fi-al-aqaid-wa-al-ahkam-amir-ibn-hasan-sabri

- names:
    - حقوق الإنسان في الإسلام
    - Huquq al-Insan fi al-Islam
  type: book
  ask:
    - huquq-al-insan-fi-al-islam-abd-al-fattah-ibn-sulayman-ashmawi
    - huquq-al-insan-fi-al-islam-abd-allah-ibn-abd-al-muhsin-al-turki
    - huquq-al-insan-fi-al-islam-tahir-ahmad-mawlana-jamal-al-layl

- names:
    - حكم تارك الصلاة
    - Hukm Tarik al-Salat
  type: book
  ask:
    - hukm-tarik-al-salat-al-albani
    - hukm-tarik-al-salat-ibn-uthaymin

- names:
    - حسن وعشق
    - Husn wa-Ishq
  type: book
  ask:
    - husn-wa-ishq
    - husn-va-ishq-li-nimat-khan-ali
    - husn-wa-ishq-muhammad-afdal-sarkhvush

- names:
    - الحدود في النحو
    - Hudud al-Nahw
  type: book
  ask:
    - risalat-al-hudud
    - hudud-al-nahw-li-jamal-al-din-al-fakihi
