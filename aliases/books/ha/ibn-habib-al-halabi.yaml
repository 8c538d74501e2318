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
      place: القاهرة
      year: 1416/1996
  ids:
    openiti: 0779IbnHabibHalabi.MuqtafaMinSiratMustafa
  sources:
    - work: kashf
      at: 2/1794
      for:
        - author
    - work: hadiyya
      at: 1/287
      for:
        - author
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
  sources:
    - work: hadiyya
      at: 2/169
      for:
        - name
        - author
  review:
    status: model-labelled
