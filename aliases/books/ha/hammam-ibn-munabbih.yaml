- id: sahifat-hammam
  name:
    ar: صحيفة همام بن منبه
    en: Sahifat Hammam ibn Munabbih
    translit: Ṣaḥīfat Hammām ibn Munabbih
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
      editor: علي حسن علي عبد الحميد
      publisher: المكتب الإسلامي
  ids:
    openiti: 0132HammamIbnMunabbih.Sahifa
  review:
    status: model-labelled
