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
      publisher: مؤسسة الكتب الثقافية
      canonical: true
      reason: A complete text, and the printing usually cited.
    - shamela: 627
      editor: أبو إسحاق الحويني
    - shamela: 278
  ids:
    openiti: 0307IbnJarudNaysaburi.Muntaqa
  review:
    status: model-labelled
