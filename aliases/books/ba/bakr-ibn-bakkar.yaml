- id: juz-bakr-ibn-bakkar
  name:
    ar: جزء بكر بن بكار
    en: Juz Bakr ibn Bakkar
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 11475
      editor: محمد زياد عمر تكلة
      publisher: مكتبة العبيكان
  ids:
    openiti: 0207IbnBakkarQaysi.Juz
  review:
    status: model-labelled
