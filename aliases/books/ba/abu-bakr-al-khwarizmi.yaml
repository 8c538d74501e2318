- id: al-amthal-al-muwallada
  name:
    ar: الأمثال المولدة
    en: al-Amthal al-Muwallada
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10497
  ids:
    openiti: 0383IbnCabbasKhwarizmi.Amthal
  review:
    status: model-labelled

- id: mufid-al-ulum-wa-mubid-al-humum
  name:
    ar: مفيد العلوم ومبيد الهموم
    en: Mufid al-Ulum wa-Mubid al-Humum
  attribution: disputed
  attribution_note: It is printed under Abu Bakr al-Khwarizmi's name but is held to be by a later author.
  genres:
    - compendia
    - literature
  prominence: 1
  editions:
    - shamela: 10262
      publisher: المكتبة العصرية
  ids:
    openiti: 0383IbnCabbasKhwarizmi.MufidCulum
  review:
    status: model-labelled
