- id: sahifat-hammam
  name:
    ar: صحيفة همام بن منبه
    en: Sahifat Hammam ibn Munabbih
  genres:
    - hadith-collections
  prominence: 3
  primary_hadith: true
  aliases:
    short-title:
      - صحيفة همام
    popular-name:
      - الصحيفة الصحيحة
  editions:
    - shamela: 7776
  review:
    status: model-labelled
