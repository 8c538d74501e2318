- id: al-tibyan-fi-tafsir-gharib-al-quran
  name:
    ar: التبيان في تفسير غريب القرآن
    en: al-Tibyan fi Tafsir Gharib al-Quran
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 23598
      editor: ضاحي عبد الباقي محمد
      publisher: دار الغرب الإسلامي
  ids:
    openiti: 0815IbnMuhammadShihabDinIbnHaim.TibyanFiTafsirGharib
  review:
    status: model-labelled

- id: al-luma-fi-al-hisab
  name:
    ar: اللمع في الحساب
    en: al-Luma fi al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  review:
    status: model-labelled
