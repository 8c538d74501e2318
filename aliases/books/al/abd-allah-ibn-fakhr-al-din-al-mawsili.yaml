- id: sawanih-al-qariha-fi-sharh-al-safiha
  name:
    ar: سوانح القريحة في شرح الصفيحة
    en: Sawanih al-Qariha fi Sharh al-Safiha
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/101
      for:
        - name
        - author
  review:
    status: model-labelled
