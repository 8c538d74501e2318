- id: safinat-al-najat-ahmad-kashif-al-ghita
  name:
    ar: سفينة النجاة لأحمد كاشف الغطاء
    en: Safinat al-Najat li-Ahmad Kashif al-Ghita
  genres:
    - jafari-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/19
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ahsan-al-hadith-fi-al-wasaya-wa-l-mawarith
  name:
    ar: أحسن الحديث في الوصايا والمواريث
    en: Ahsan al-Hadith fi al-Wasaya wa-l-Mawarith
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 2/19
      for:
        - name
        - author
  review:
    status: model-labelled
