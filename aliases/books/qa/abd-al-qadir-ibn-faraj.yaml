- id: al-silah-wa-l-udda-fi-fadl-thaghr-judda
  name:
    ar: السلاح والعدة في فضل ثغر جدة
    en: al-Silah wa-l-Udda fi Fadl Thaghr Judda
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 5/283
      for:
        - name
        - author
    - work: hadiyya
      at: 1/599
      for:
        - author
    - work: idah
      at: 2/20
      for:
        - name
        - author
  review:
    status: model-labelled
