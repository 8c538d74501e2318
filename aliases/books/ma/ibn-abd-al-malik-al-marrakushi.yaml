- id: al-dhayl-wa-al-takmila
  name:
    ar: الذيل والتكملة لكتابي الموصول والصلة
    en: al-Dhayl wa-l-Takmila
  genres:
    - biography
  prominence: 2
  aliases:
    short-title:
      - الذيل والتكملة
  editions:
    - shamela: 17056
      editor: إحسان عباس ومحمد بن شريفة وبشار عواد معروف
      publisher: دار الغرب الإسلامي
      place: تونس
      year: 2012 CE
      volumes: 5
      canonical: true
      reason: The other row holds only the fifth volume.
    - shamela: 1030
      editor: إحسان عباس
      publisher: دار الثقافة
      year: 1965 CE
  relations:
    continuation-of:
      - al-sila-ibn-bashkuwal
      - tarikh-ulama-al-andalus
  ids:
    openiti: 0703IbnCabdMalikMarrakushi.DhaylWaTakmila
  sources:
    - work: kahhala
      at: 10/255
      for:
        - name
        - author
  review:
    status: model-labelled
