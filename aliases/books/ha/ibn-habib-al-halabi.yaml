- id: al-muqtafa-min-sirat-al-mustafa
  name:
    ar: المقتفى من سيرة المصطفى
    en: al-Muqtafa min Sirat al-Mustafa
  genres:
    - sira
  prominence: 1
  editions:
    - shamela: 6582
      editor: مصطفى محمد حسين الذهبي
      publisher: دار الحديث
  ids:
    openiti: 0779IbnHabibHalabi.MuqtafaMinSiratMustafa
  review:
    status: model-labelled

- id: nasim-al-saba
  name:
    ar: نسيم الصبا
    en: Nasim al-Saba
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 575
      publisher: مطبعة الجوائب
  ids:
    openiti: 0779IbnHabibHalabi.NasimSaba
  review:
    status: model-labelled
