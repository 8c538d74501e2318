- id: al-sahih-al-musnad-min-al-ahadith-al-qudsiyya
  name:
    ar: الصحيح المسند من الأحاديث القدسية
    en: al-Sahih al-Musnad min al-Ahadith al-Qudsiyya
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 9230
      publisher: دار الصحابة للتراث
  review:
    status: model-labelled

- id: durus-al-shaykh-mustafa-al-adawi
  name:
    ar: دروس الشيخ مصطفى العدوي
    en: Durus al-Shaykh Mustafa al-Adawi
  genres:
    - compendia
  prominence: 1
  editions:
    - shamela: 7694
  review:
    status: model-labelled

- id: silsilat-al-tafsir-li-mustafa-al-adawi
  name:
    ar: سلسلة التفسير لمصطفى العدوي
    en: Silsilat al-Tafsir li-Mustafa al-Adawi
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 7695
  review:
    status: model-labelled
