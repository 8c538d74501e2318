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
      year: 1410/1989
  ids:
    openiti: 0104MujahidIbnJabr.Tafsir
  sources:
    - work: hadiyya
      at: 2/4
      for:
        - author
    - work: kahhala
      at: 8/177
      for:
        - author
  review:
    status: model-labelled
