- id: al-haqir-al-nafi-al-saih-al-alawi
  name:
    ar: الحقير النافع
    en: al-Haqir al-Nafi
  genres:
    - other-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/194
      for:
        - name
        - author
    - work: hadiyya
      at: 1/676
      for:
        - name
        - author
  review:
    status: model-labelled
