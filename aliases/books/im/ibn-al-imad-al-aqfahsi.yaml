- id: adab-al-akl
  name:
    ar: آداب الأكل
    en: Adab al-Akl
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 8185
      editor: عبد الغفار سليمان البنداري وأبو هاجر محمد السعيد بن بسيوني زغلول
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1407/1987
  ids:
    openiti: 0808IbnCimadDinShihabDinAqfahsi.AdabAkl
  sources:
    - work: openiti
      at: 0808IbnCimadDinShihabDinAqfahsi.AdabAkl
      for:
        - author
    - work: shamela
      at: "8185"
      for:
        - name
        - author
  review:
    status: model-labelled
