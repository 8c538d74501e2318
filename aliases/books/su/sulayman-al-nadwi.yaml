- id: al-risala-al-muhammadiyya
  name:
    ar: الرسالة المحمدية
    en: al-Risala al-Muhammadiyya
  language: ur
  genres:
    - sira
  prominence: 2
  editions:
    - shamela: 9821
      editor: سيد عبد الماجد الغوري
      publisher: دار ابن كثير
      place: دمشق
      year: 1423/2002
  review:
    status: model-labelled

- id: sirat-al-sayyida-aisha
  name:
    ar: سيرة السيدة عائشة أم المؤمنين
    en: Sirat al-Sayyida A'isha
  language: ur
  genres:
    - biography
  prominence: 2
  editions:
    - shamela: 13297
      editor: محمد رحمة الله حافظ الندوي
      publisher: دار القلم
      year: 1424/2003
      volumes: 1
  review:
    status: model-labelled
