- id: shurut-al-nasara
  name:
    ar: شروط النصارى
    en: Shurut al-Nasara
  genres:
    - hadith-collections
  prominence: 1
  primary_hadith: true
  editions:
    - shamela: 27091
  review:
    status: model-labelled

- id: muntaqa-min-akhbar-al-asmai
  name:
    ar: منتقى من أخبار الأصمعي
    en: Muntaqa min Akhbar al-Asma'i
  genres:
    - literature
  prominence: 1
  editions:
    - shamela: 26875
      editor: محمد مطيع الحافظ
      publisher: دار طلاس
  ids:
    openiti: 0329IbnAhmadRabaci.MuntaqaMinAkhbarAsmaci
  review:
    status: model-labelled
