- id: al-muddai-wa-al-muddaa-alayh
  name:
    ar: المدعي والمدعى عليه
    en: al-Mudda'i wa-l-Mudda'a Alayh
    translit: al-Muddaʻī wa-al-muddaʻá ʻalayh
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1457
      for:
        - name
        - author
    - work: hadiyya
      at: 2/13
      for:
        - name
        - author
    - work: kahhala
      at: 12/45
      for:
        - name
        - author
  review:
    status: model-labelled
