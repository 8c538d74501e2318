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
  review:
    status: model-labelled
