- id: mutalaat-fi-al-lugha-wa-al-adab
  name:
    ar: مطالعات في اللغة والأدب
    en: Mutala'at fi al-Lugha wa-l-Adab
    translit: Muṭālaʻāt fī al-lughah wa-al-adab
  genres:
    - philology
    - literature
  prominence: 1
  ids:
    openiti: 1372KhalilSakakini.MutalacatFiLughaWaAdab
  sources:
    - work: kahhala
      at: 4/125
      for:
        - name
        - author
    - work: openiti
      at: 1372KhalilSakakini.MutalacatFiLughaWaAdab
      for:
        - name
        - author
  review:
    status: model-labelled

- id: li-dhikraki-li-al-sakakini
  name:
    ar: لذكراك للسكاكيني
    en: Li-dhikraki li-l-Sakakini
    translit: Li-dhikrāki lil-Sakākīnī
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1372KhalilSakakini.LiDhikraka
  sources:
    - work: openiti
      at: 1372KhalilSakakini.LiDhikraka
      for:
        - name
        - author
  review:
    status: model-labelled
