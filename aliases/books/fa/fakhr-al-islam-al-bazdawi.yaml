- id: usul-al-bazdawi
  name:
    ar: أصول البزدوي
    en: Usul al-Bazdawi
    translit: Uṣūl al-Bazdawī
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - كنز الوصول
    full-title:
      - كنز الوصول إلى معرفة الأصول
  ids:
    openiti: 0482IbnMuhammadBazdawi.KanzWusul
  note: "Shamela has no separate copy, but has a commentary on it: Kashf al-Asrar."
  review:
    status: model-labelled
