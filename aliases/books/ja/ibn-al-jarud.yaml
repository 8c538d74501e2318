- id: al-muntaqa-ibn-al-jarud
  name:
    ar: المنتقى من السنن المسندة
    en: al-Muntaqa min al-Sunan al-Musnada
    translit: al-Muntaqá min al-sunan al-musnadah
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - المنتقى
  editions:
    - shamela: 13071
      editor: عبد الله عمر البارودي
      publisher: مؤسسة الكتب الثقافية
      year: 1408/1988
      canonical: true
      reason: A complete text, and the printing usually cited.
    - shamela: 627
      editor: أبو إسحاق الحويني
      publisher: دار التقوى
      place: القاهرة
      year: 1428/2007
    - shamela: 278
      editor: أحمد محمد محمد بسيوني
  ids:
    openiti: 0307IbnJarudNaysaburi.Muntaqa
  sources:
    - work: idah
      at: 2/570
      for:
        - author
    - work: zirikli
      at: ابن الجارود
      for:
        - author
  review:
    status: model-labelled
