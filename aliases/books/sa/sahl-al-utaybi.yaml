- id: al-rua-inda-ahl-al-sunna-wa-al-jamaa-wa-al-mukhalifin
  name:
    ar: الرؤى عند أهل السنة والجماعة والمخالفين
    en: al-Ru'a inda Ahl al-Sunna wa-l-Jama'a wa-l-Mukhalifin
  genres:
    - creed
  prominence: 1
  editions:
    - shamela: 35723
      publisher: دار كنوز إشبيليا
  review:
    status: model-labelled
