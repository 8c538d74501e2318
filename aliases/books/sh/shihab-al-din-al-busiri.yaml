- id: misbah-al-zujaja-al-busiri
  name:
    ar: مصباح الزجاجة في زوائد ابن ماجه
    en: Misbah al-Zujaja
    translit: Miṣbāḥ al-zujājah fī zawāʼid Ibn Mājah
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - مصباح الزجاجة
      - زوائد ابن ماجه
  editions:
    - shamela: 5635
      editor: محمد المنتقى الكشناوي
      publisher: دار العربية
  relations:
    selection-from:
      - sunan-ibn-majah
  ids:
    openiti: 0840ShihabDinBusiri.MisbahZujaja
  review:
    status: model-labelled

- id: ithaf-al-khiyara
  name:
    ar: إتحاف الخيرة المهرة بزوائد المسانيد العشرة
    en: Ithaf al-Khiyara al-Mahara
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - إتحاف الخيرة المهرة
      - إتحاف الخيرة
  editions:
    - shamela: 21765
      publisher: دار الوطن
  ids:
    openiti: 0840ShihabDinBusiri.IthafKhayra
  review:
    status: model-labelled
