- id: hidayat-ahl-al-mahabba
  name:
    ar: هداية أهل المحبة
    en: Hidayat Ahl al-Mahabba
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/318
      for:
        - name
        - author
    - work: idah
      at: 2/719
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lubab-al-maghnam-wa-munyat-al-mughram
  name:
    ar: لباب المغنم ومنية المغرم
    en: Lubab al-Maghnam wa-Munyat al-Mughram
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/318
      for:
        - name
        - author
    - work: idah
      at: 2/399
      for:
        - name
        - author
  review:
    status: model-labelled
