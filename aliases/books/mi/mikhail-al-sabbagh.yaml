- id: al-risala-al-tamma-fi-kalam-al-amma
  name:
    ar: الرسالة التامة في كلام العامة
    en: al-Risala al-Tamma fi Kalam al-Amma
    translit: al-Risālah al-tāmmah fī kalām al-ʻāmmah
  genres:
    - philology
  prominence: 2
  sources:
    - work: idah
      at: 1/561
      for:
        - name
        - author
    - work: kahhala
      at: 13/62
      for:
        - name
        - author
    - work: tdv
      at: mihail-es-sabbag
      for:
        - name
        - author
  review:
    status: model-labelled

- id: musabaqat-al-barq-wa-al-ghamam
  name:
    ar: مسابقة البرق والغمام في سعاة الحمام
    en: Musabaqat al-Barq wa-l-Ghamam fi Su'at al-Hamam
    translit: Musābaqat al-barq wa-al-ghamām fī suʻāt al-ḥamām
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 13/62
      for:
        - name
        - author
    - work: tdv
      at: mihail-es-sabbag
      for:
        - name
        - author
  review:
    status: model-labelled
