- id: tafsir-mujahid
  name:
    ar: تفسير مجاهد
    en: Tafsir Mujahid
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 12810
  review:
    status: model-labelled
