- id: al-banan-al-mushir-ila-fudala-al-abi-kathir
  name:
    ar: البنان المشير إلى فضلاء آل أبي كثير
    en: al-Banan al-Mushir ila Fudala Al Abi Kathir
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/180
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-udda-fi-tarajim-al-muntamin-ila-kinda
  name:
    ar: العدة في تراجم المنتمين إلى كندة
    en: al-Udda fi Tarajim al-Muntamin ila Kinda
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/180
      for:
        - name
        - author
  review:
    status: model-labelled
