- id: diwan-al-uqayshir-al-asadi
  name:
    ar: ديوان الأقيشر الأسدي
    en: Diwan al-Uqayshir al-Asadi
    translit: Dīwān al-Uqayshir al-Asadī
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 0080UqayshirAsadi.Diwan
  sources:
    - work: openiti
      at: 0080UqayshirAsadi.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled
