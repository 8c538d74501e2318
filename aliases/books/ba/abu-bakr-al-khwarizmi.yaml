- id: al-amthal-al-muwallada
  name:
    ar: الأمثال المولدة
    en: al-Amthal al-Muwallada
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 10497
      publisher: المجمع الثقافي
      place: أبو ظبي
      year: 1424
      volumes: 1
  ids:
    openiti: 0383IbnCabbasKhwarizmi.Amthal
  sources:
    - work: shamela
      at: "10497"
      for:
        - name
        - author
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
      place: بيروت
      year: 1418
      volumes: 1
  ids:
    openiti: 0383IbnCabbasKhwarizmi.MufidCulum
  review:
    status: model-labelled

- id: rasail-abi-bakr-al-khuwarizmi
  name:
    ar: رسائل أبي بكر الخوارزمي
    en: Rasa'il Abi Bakr al-Khuwarizmi
    translit: Rasāʼil Abī Bakr al-Khuwārizmī
  genres:
    - literature
  prominence: 2
  sources:
    - work: zirikli
      at: أبو بكر الخوارزمي
      for:
        - author
  review:
    status: model-labelled
