- id: misbah-al-zujaja-al-busiri
  name:
    ar: مصباح الزجاجة في زوائد ابن ماجه
    en: Misbah al-Zujaja
  genres:
    - takhrij
  prominence: 3
  aliases:
    short-title:
      - مصباح الزجاجة
      - زوائد ابن ماجه
  editions:
    - shamela: 5635
  relations:
    selection-from:
      - sunan-ibn-majah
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
  review:
    status: model-labelled
