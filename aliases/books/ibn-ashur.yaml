- id: al-tahrir-wa-al-tanwir
  name:
    ar: التحرير والتنوير
    en: al-Tahrir wa al-Tanwir
  genres:
    - tafsir
  prominence: 4
  aliases:
    full-title:
      - تحرير المعنى السديد وتنوير العقل الجديد من تفسير الكتاب المجيد
    popular-name:
      - تفسير ابن عاشور
      - تفسير التحرير والتنوير
  editions:
    - shamela: 9776
  review:
    status: model-labelled

- id: maqasid-al-sharia-ibn-ashur
  name:
    ar: مقاصد الشريعة الإسلامية
    en: Maqasid al-Shari'a al-Islamiyya
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - مقاصد الشريعة
    english-title:
      - Treatise on Maqasid al-Shari'ah
  editions:
    - shamela: 17094
  review:
    status: model-labelled
