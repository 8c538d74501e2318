- id: al-ifsah-an-maani-al-sihah
  name:
    ar: الإفصاح عن معاني الصحاح
    en: al-Ifsah an Ma'ani al-Sihah
  genres:
    - hadith-commentary
  prominence: 3
  aliases:
    short-title:
      - الإفصاح
  editions:
    - shamela: 13572
  relations:
    commentary-on:
      - al-jam-bayn-al-sahihayn-al-humaydi
  review:
    status: model-labelled

- id: ikhtilaf-al-aimma-al-ulama
  name:
    ar: اختلاف الأئمة العلماء
    en: Ikhtilaf al-A'imma al-Ulama
  genres:
    - general-fiqh
  prominence: 2
  editions:
    - shamela: 6228
  relations:
    part-of:
      - al-ifsah-an-maani-al-sihah
  review:
    status: model-labelled
