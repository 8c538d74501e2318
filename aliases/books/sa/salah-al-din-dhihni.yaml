- id: aqwa-min-al-hubb
  name:
    ar: أقوى من الحب
    en: Aqwa min al-Hubb
    translit: Aqwá min al-ḥubb
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1372SalahDinDhuhani.AqwaMinHubb
  sources:
    - work: kahhala
      at: 5/23
      for:
        - name
        - author
    - work: openiti
      at: 1372SalahDinDhuhani.AqwaMinHubb
      for:
        - name
        - author
  review:
    status: model-labelled
