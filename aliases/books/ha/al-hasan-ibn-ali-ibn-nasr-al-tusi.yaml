- id: mukhtasar-al-ahkam
  name:
    ar: مختصر الأحكام
    en: Mukhtasar al-Ahkam
  genres:
    - hadith-collections
  prominence: 2
  primary_hadith: true
  aliases:
    popular-name:
      - مستخرج الطوسي على جامع الترمذي
      - مستخرج الطوسي
  editions:
    - shamela: 5583
      editor: أنيس بن أحمد بن طاهر الأندونوسي
      publisher: مكتبة الغرباء الأثرية
      volumes: 7
  ids:
    openiti: 0312IbnCaliTusi.MukhtasarAhkam
  sources:
    - work: openiti
      at: 0312IbnCaliTusi.MukhtasarAhkam
      for:
        - author
    - work: shamela
      at: "5583"
      for:
        - name
        - author
  review:
    status: model-labelled
