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
      year: 1407/1987
  ids:
    openiti: 0132HammamIbnMunabbih.Sahifa
  sources:
    - work: hadiyya
      at: 2/510
      for:
        - author
  review:
    status: model-labelled
