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
      editor: عبد الله بن عبد المحسن التركي وعبد الفتاح محمد الحلو
      publisher: دار هجر
      place: القاهرة
      year: 1415/1995
      volumes: 30
      canonical: true
      reason: Al-Turki's critical edition.
    - shamela: 1153
      publisher: دار المنار
      year: 1403/1983
      volumes: 12
  relations:
    commentary-on:
      - al-muqni-ibn-qudama
  ids:
    openiti: 0682CabdRahmanIbnQudama.SharhKabir
  sources:
    - work: kashf
      at: 2/1809
      for:
        - author
  review:
    status: model-labelled
