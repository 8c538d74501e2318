- id: nazurat-al-haqq
  name:
    ar: ناظورة الحق
    en: Nazurat al-Haqq
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: idah
      at: 2/616
      for:
        - name
        - author
    - work: hadiyya
      at: 1/419
      for:
        - name
        - author
    - work: kahhala
      at: 13/128
      for:
        - name
        - author
  review:
    status: model-labelled
