- id: al-taysir-wa-l-itibar
  name:
    ar: التيسير والاعتبار
    en: al-Taysir wa-l-I'tibar
  genres:
    - governance
  prominence: 2
  sources:
    - work: kahhala
      at: 11/214
      for:
        - name
        - author
  review:
    status: model-labelled

- id: lawami-al-anwar-wa-matali-al-asrar
  name:
    ar: لوامع الأنوار ومطالع الأسرار في النصيحة التامة لمصالح الخاصة والعامة
    en: Lawami al-Anwar wa-Matali al-Asrar fi al-Nasiha al-Tamma li-Masalih al-Khassa wa-l-Amma
  genres:
    - governance
  prominence: 1
  sources:
    - work: kahhala
      at: 11/214
      for:
        - name
        - author
    - work: tdv
      at: esedi-muhammed-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled
