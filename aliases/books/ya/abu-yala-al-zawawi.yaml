- id: tarikh-al-zawawa
  name:
    ar: تاريخ الزواوة
    en: Tarikh al-Zawawa
  genres:
    - history
  prominence: 1
  editions:
    - shamela: 115130
      editor: سهيل الخالدي
      publisher: وزارة الثقافة
      place: الجزائر
      year: 2005 CE
  ids:
    openiti: 1373AbuYaclaZuwawi.TarikhZuwawa
  review:
    status: model-labelled
