- id: tafsir-mujahid
  name:
    ar: تفسير مجاهد
    en: Tafsir Mujahid
    translit: Tafsīr Mujāhid
  genres:
    - tafsir
  prominence: 3
  editions:
    - shamela: 12810
      editor: محمد عبد السلام أبو النيل
      publisher: دار الفكر الإسلامي الحديث
  ids:
    openiti: 0104MujahidIbnJabr.Tafsir
  review:
    status: model-labelled
