- id: adab-al-akl
  name:
    ar: آداب الأكل
    en: Adab al-Akl
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8185
      publisher: دار الكتب العلمية
  ids:
    openiti: 0808IbnCimadDinShihabDinAqfahsi.AdabAkl
  review:
    status: model-labelled
