- id: tabaqat-al-hanafiyya-ibn-aja-al-halabi
  name:
    ar: طبقات الحنفية لابن أجا الحلبي
    en: Tabaqat al-Hanafiyya li-Ibn Aja al-Halabi
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/318
      for:
        - name
        - author
  review:
    status: model-labelled
