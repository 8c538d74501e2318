- id: ithaf-al-akhissa
  name:
    ar: إتحاف الأخصا بفضائل المسجد الأقصى
    en: Ithaf al-Akhissa
  genres:
    - geography
  prominence: 2
  editions:
    - shamela: 14045
      editor: أحمد رمضان
  ids:
    openiti: 0880IbnAhmadShamsDinAsyuti.IthafAkhissa
  sources:
    - work: kahhala
      at: 8/297
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jawahir-al-uqud
  name:
    ar: جواهر العقود ومعين القضاة والموقعين والشهود
    en: Jawahir al-Uqud
  genres:
    - shafii-fiqh
  prominence: 2
  aliases:
    short-title:
      - جواهر العقود
  editions:
    - shamela: 6172
      editor: مسعد عبد الحميد محمد السعدني
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1417/1996
      volumes: 2
  ids:
    openiti: 0880IbnAhmadShamsDinAsyuti.JawahirCuqud
  sources:
    - work: kahhala
      at: 8/297
      for:
        - author
  review:
    status: model-labelled
