- id: al-sharh-al-kabir-ala-al-muqni
  name:
    ar: الشرح الكبير على المقنع
    en: al-Sharh al-Kabir ala al-Muqni
    translit: al-Sharḥ al-kabīr ʻalá al-Muqniʻ
  genres:
    - hanbali-fiqh
  prominence: 3
  aliases:
    short-title:
      - الشرح الكبير
  editions:
    - shamela: 19188
      editor: التركي
      canonical: true
      reason: Al-Turki's critical edition.
    - shamela: 1153
      publisher: المنار
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0682CabdRahmanIbnQudama.SharhKabir
  review:
    status: model-labelled
