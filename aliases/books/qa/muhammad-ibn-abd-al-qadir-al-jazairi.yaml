- id: nukhbat-iqd-al-ajyad
  name:
    ar: نخبة عقد الأجياد في الصافنات الجياد
    en: Nukhbat Iqd al-Ajyad
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 9752
  ids:
    openiti: 1331IbnAmirCabdQadirJazairi.NukhbatCiqd
  sources:
    - work: zirikli
      at: الجزائري
      for:
        - author
  review:
    status: model-labelled
