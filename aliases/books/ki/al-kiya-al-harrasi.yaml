- id: ahkam-al-quran-al-harrasi
  name:
    ar: أحكام القرآن
    en: Ahkam al-Qur'an
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 23582
      publisher: دار الكتب العلمية
  ids:
    openiti: 0504IbnMuhammadCimadDinTabari.AhkamQuran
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
  review:
    status: model-labelled
