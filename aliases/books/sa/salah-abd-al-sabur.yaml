- id: masat-al-hallaj
  name:
    ar: مأساة الحلاج
    en: Ma'sat al-Hallaj
  genres:
    - literature
    - poetry
  prominence: 2
  aliases:
    english-title:
      - Murder in Baghdad
  review:
    status: model-labelled
