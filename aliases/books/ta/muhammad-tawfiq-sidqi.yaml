- id: durus-sunan-al-kainat
  name:
    ar: دروس سنن الكائنات
    en: Durus Sunan al-Ka'inat
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 9/140
      for:
        - author
      says:
        name: دروس الكائنات في الكيمياء والطبيعة والتشريح ووظائف الأعضاء
  review:
    status: model-labelled

- id: din-allah-fi-kutub-anbiyaih
  name:
    ar: دين الله في كتب أنبيائه
    en: Din Allah fi Kutub Anbiya'ih
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 9/140
      for:
        - name
        - author
  review:
    status: model-labelled
