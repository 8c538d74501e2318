- id: al-arbaun-min-masanid-al-mashayikh-al-ishrin
  name:
    ar: الأربعون من مسانيد المشايخ العشرين للقشيري
    en: al-Arba'un min Masanid al-Mashayikh al-Ishrin
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 9376
      editor: بدر بن عبد الله البدر
      publisher: أضواء السلف
  ids:
    openiti: 0600IbnCumarShaficiNaysaburi.ArbacunaMinMasanid
  review:
    status: model-labelled
