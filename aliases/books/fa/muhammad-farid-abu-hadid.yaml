- id: alam-juha
  name:
    ar: آلام جحا
    en: Alam Juha
    translit: Ālām Juḥā
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1387MuhammadFaridAbuHadid.AlamJuha
  sources:
    - work: openiti
      at: 1387MuhammadFaridAbuHadid.AlamJuha
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ana-al-shab
  name:
    ar: أنا الشعب
    en: Ana al-Sha'b
    translit: Anā al-shaʻb
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1387MuhammadFaridAbuHadid.AnaShacb
  sources:
    - work: openiti
      at: 1387MuhammadFaridAbuHadid.AnaShacb
      for:
        - name
        - author
  review:
    status: model-labelled
