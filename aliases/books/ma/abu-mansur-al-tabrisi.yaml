- id: al-ihtijaj
  name:
    ar: الاحتجاج
    en: al-Ihtijaj
    translit: al-Iḥtijāj
  genres:
    - creed
    - hadith-collections
  prominence: 3
  aliases:
    full-title:
      - الاحتجاج على أهل اللجاج
  sources:
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
    - work: kahhala
      at: 2/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: mafakhir-al-talibiyya
  name:
    ar: مفاخر الطالبية
    en: Mafakhir al-Talibiyya
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/91
      for:
        - name
        - author
    - work: idah
      at: 2/521
      for:
        - name
        - author
  review:
    status: model-labelled
