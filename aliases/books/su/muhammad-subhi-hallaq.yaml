- id: al-adilla-al-radiyya-li-matn-al-durar-al-bahiyya
  name:
    ar: الأدلة الرضية لمتن الدرر البهية في المسائل الفقهية
    en: al-Adilla al-Radiyya li-Matn al-Durar al-Bahiyya
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 6400
      publisher: دار الفكر
      place: بيروت
      volumes: 1
  relations:
    commentary-on:
      - al-durar-al-bahiyya-al-shawkani
  review:
    status: model-labelled

- id: al-lubab-fi-fiqh-al-sunna-wa-al-kitab
  name:
    ar: اللباب في فقه السنة والكتاب
    en: al-Lubab fi Fiqh al-Sunna wa-l-Kitab
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 782
      publisher: مكتبة الصحابة
      place: الشارقة
      year: 1424/2004
  review:
    status: model-labelled
