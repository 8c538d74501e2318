- id: tuhfat-al-muhibbin-wa-al-ashab
  name:
    ar: تحفة المحبين والأصحاب في معرفة ما للمدنيين من الأنساب
    en: Tuhfat al-Muhibbin wa-l-Ashab
  genres:
    - genealogy
  prominence: 1
  editions:
    - shamela: 30744
      editor: محمد العروسي المطوي
      publisher: المكتبة العتيقة
      place: تونس
      year: 1390/1970
  ids:
    openiti: 1195CabdRahmanAnsari.Tuhfa
  sources:
    - work: shamela
      at: "30744"
      for:
        - name
        - author
  review:
    status: model-labelled
