- id: al-lulu-al-marsu
  name:
    ar: اللؤلؤ المرصوع
    en: al-Lu'lu al-Marsu
  genres:
    - hadith-defects
  prominence: 1
  aliases:
    full-title:
      - اللؤلؤ المرصوع فيما لا أصل له أو بأصله موضوع
  editions:
    - shamela: 6063
      editor: فواز أحمد زمرلي
      publisher: دار البشائر الإسلامية
      place: بيروت
      year: 1415
  ids:
    openiti: 1305IbnKhalilQawuqjiTarabulusi.LuluMarsuc
  sources:
    - work: idah
      at: 2/416
      for:
        - name
        - author
    - work: hadiyya
      at: 2/388
      for:
        - name
        - author
  review:
    status: model-labelled
