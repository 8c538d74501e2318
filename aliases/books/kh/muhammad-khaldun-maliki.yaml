- id: taaddud-al-khulafa-wa-wahdat-al-umma
  name:
    ar: تعدد الخلفاء ووحدة الأمة فقها وتاريخا ومستقبلا
    en: Ta'addud al-Khulafa wa-Wahdat al-Umma
  genres:
    - governance
  prominence: 1
  editions:
    - shamela: 96234
      year: 1431/2010
  review:
    status: model-labelled
