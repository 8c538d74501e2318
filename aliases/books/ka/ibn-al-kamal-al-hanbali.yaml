- id: al-muntaqa-min-samaat-muhammad-ibn-abd-al-rahim
  name:
    ar: المنتقى من سماعات محمد بن عبد الرحيم المقدسي
    en: al-Muntaqa min Sama'at Muhammad ibn Abd al-Rahim
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 30696
  ids:
    openiti: 0688IbnCabdRahimIbnKamalDinHanbali.MuntaqaMinSamacat
  sources:
    - work: openiti
      at: 0688IbnCabdRahimIbnKamalDinHanbali.MuntaqaMinSamacat
      for:
        - author
    - work: shamela
      at: "30696"
      for:
        - name
        - author
  review:
    status: model-labelled
