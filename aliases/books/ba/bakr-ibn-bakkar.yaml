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
      place: الرياض
  ids:
    openiti: 0207IbnBakkarQaysi.Juz
  sources:
    - work: shamela
      at: "11475"
      for:
        - name
        - author
  review:
    status: model-labelled
