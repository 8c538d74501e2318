- id: aqrat-al-lujayn
  name:
    ar: أقراط اللجين
    en: Aqrat al-Lujayn
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/181
      for:
        - name
        - author
    - work: hadiyya
      at: 2/5
      for:
        - name
        - author
    - work: idah
      at: 1/112
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dhawb-al-dhahab
  name:
    ar: ذوب الذهب
    en: Dhawb al-Dhahab
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/181
      for:
        - name
        - author
    - work: hadiyya
      at: 2/5
      for:
        - name
        - author
  review:
    status: model-labelled
