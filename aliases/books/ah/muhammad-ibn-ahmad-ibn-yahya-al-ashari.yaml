- id: ma-nazala-min-al-quran-fi-al-husayn-ibn-ali
  name:
    ar: ما نزل من القرآن في الحسين بن علي
    en: Ma Nazala min al-Qur'an fi al-Husayn ibn Ali
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 9/28
      for:
        - name
        - author
    - work: hadiyya
      at: 2/20
      for:
        - name
        - author
  review:
    status: model-labelled
