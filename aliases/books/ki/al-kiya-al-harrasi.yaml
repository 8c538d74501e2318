- id: ahkam-al-quran-al-harrasi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23582
      editor: موسى محمد علي وعزة عبد عطية
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1405
  ids:
    openiti: 0504IbnMuhammadCimadDinTabari.AhkamQuran
  sources:
    - work: kahhala
      at: 7/220
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taliqa-fi-usul-al-fiqh
  name:
    ar: التعليقة في أصول الفقه
    en: al-Ta'liqa fi Usul al-Fiqh
  genres:
    - usul-al-fiqh
  prominence: 1
  editions:
    - shamela: 30163
  sources:
    - work: kashf
      at: 1/423
      for:
        - author
    - work: kahhala
      at: 7/220
      for:
        - author
  review:
    status: model-labelled
