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
  ids:
    openiti: 1305IbnKhalilQawuqjiTarabulusi.LuluMarsuc
  review:
    status: model-labelled
