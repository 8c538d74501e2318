- id: al-taqrir-wa-al-tahbir
  name:
    ar: التقرير والتحبير
    en: al-Taqrir wa-l-Tahbir
    translit: al-Taqrīr wa-al-taḥbīr
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    full-title:
      - التقرير والتحبير على كتاب التحرير
  editions:
    - shamela: 21605
      year: 1316-1318
      volumes: 3
  relations:
    commentary-on:
      - al-tahrir-ibn-al-humam
  ids:
    openiti: 0879IbnMuhammadIbnAmirHajj.TaqrirWaTahbir
  sources:
    - work: hadiyya
      at: 2/208
      for:
        - name
        - author
    - work: kahhala
      at: 11/274
      for:
        - name
        - author
  review:
    status: model-labelled
