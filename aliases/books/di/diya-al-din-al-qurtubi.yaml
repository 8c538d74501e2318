- id: zajr-al-muftari-ala-abi-al-hasan-al-ashari
  name:
    ar: زجر المفتري على أبي الحسن الأشعري
    en: Zajr al-Muftari ala Abi al-Hasan al-Ash'ari
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 2/141
      for:
        - name
        - author
  review:
    status: model-labelled
