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
  ids:
    openiti: 1195CabdRahmanAnsari.Tuhfa
  review:
    status: model-labelled
