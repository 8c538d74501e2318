- id: kitab-al-muluk-wa-akhbar-al-madin
  name:
    ar: كتاب الملوك وأخبار الماضين
    en: Kitab al-Muluk wa-Akhbar al-Madin
    translit: Kitāb al-mulūk wa-akhbār al-māḍīn
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/645
      for:
        - name
        - author
    - work: idah
      at: 2/337
      for:
        - name
        - author
    - work: kahhala
      at: 6/234
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amthal-li-al-jurhumi
  name:
    ar: الأمثال للجرهمي
    en: al-Amthal li-l-Jurhumi
    translit: al-Amthāl lil-Jurhumī
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/645
      for:
        - name
        - author
    - work: idah
      at: 2/272
      for:
        - name
        - author
    - work: kahhala
      at: 6/234
      for:
        - name
        - author
  review:
    status: model-labelled
