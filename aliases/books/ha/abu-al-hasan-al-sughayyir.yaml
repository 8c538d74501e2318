- id: al-taqyid-ala-al-mudawwana-abu-al-hasan-al-sughayyir
  name:
    ar: التقييد على المدونة لأبي الحسن الصغير
    en: al-Taqyid ala al-Mudawwana li-Abi al-Hasan al-Sughayyir
  genres:
    - maliki-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mudawwana
  sources:
    - work: kahhala
      at: 7/207
      for:
        - name
        - author
  review:
    status: model-labelled
