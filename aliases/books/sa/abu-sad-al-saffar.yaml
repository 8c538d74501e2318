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
      publisher: مكتبة أضواء السلف
      place: الرياض
      year: 1420/2000
  ids:
    openiti: 0600IbnCumarShaficiNaysaburi.ArbacunaMinMasanid
  sources:
    - work: openiti
      at: 0600IbnCumarShaficiNaysaburi.ArbacunaMinMasanid
      for:
        - author
    - work: shamela
      at: "9376"
      for:
        - name
        - author
  review:
    status: model-labelled
