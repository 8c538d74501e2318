- id: al-tibyan-fi-tafsir-gharib-al-quran
  name:
    ar: التبيان في تفسير غريب القرآن
    en: al-Tibyan fi Tafsir Gharib al-Qur'an
  genres:
    - quranic-sciences
  prominence: 2
  editions:
    - shamela: 23598
      editor: ضاحي عبد الباقي محمد
      publisher: دار الغرب الإسلامي
      place: بيروت
      year: 1423
  ids:
    openiti: 0815IbnMuhammadShihabDinIbnHaim.TibyanFiTafsirGharib
  sources:
    - work: idah
      at: 1/223
      for:
        - name
        - author
    - work: kahhala
      at: 2/137
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-luma-fi-al-hisab
  name:
    ar: اللمع في الحساب
    en: al-Luma fi al-Hisab
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/120
      for:
        - name
        - author
  review:
    status: model-labelled
