- id: tafsir-abyat-al-maani
  name:
    ar: تفسير أبيات المعاني من شعر أبي الطيب المتنبي
    en: Tafsir Abyat al-Ma'ani
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 780
  relations:
    commentary-on:
      - diwan-al-mutanabbi
  ids:
    openiti: 0492AbuMurshidMacarri.TafsirAbyat
  sources:
    - work: openiti
      at: 0492AbuMurshidMacarri.TafsirAbyat
      for:
        - author
    - work: shamela
      at: "780"
      for:
        - name
        - author
  review:
    status: model-labelled
