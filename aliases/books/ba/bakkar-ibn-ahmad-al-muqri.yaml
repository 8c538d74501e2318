- id: qiraat-al-kisai-bakkar-ibn-ahmad-al-muqri
  name:
    ar: قراءة الكسائي لبكار بن أحمد المقرئ
    en: Qira'at al-Kisa'i li-Bakkar ibn Ahmad al-Muqri
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 3/54
      for:
        - name
        - author
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
    - work: idah
      at: 2/221
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qiraat-hamza-bakkar-ibn-ahmad-al-muqri
  name:
    ar: قراءة حمزة لبكار بن أحمد المقرئ
    en: Qira'at Hamza li-Bakkar ibn Ahmad al-Muqri
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 3/54
      for:
        - name
        - author
    - work: hadiyya
      at: 1/233
      for:
        - name
        - author
    - work: idah
      at: 2/221
      for:
        - name
        - author
  review:
    status: model-labelled
