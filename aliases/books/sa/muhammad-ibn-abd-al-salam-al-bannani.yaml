- id: al-ajwiba-al-bannaniyya
  name:
    ar: الأجوبة البنانية عن الأسئلة المصرية
    en: al-Ajwiba al-Bannaniyya an al-As'ila al-Misriyya
    translit: al-Ajwibah al-Bannānīyah ʻan al-asʼilah al-Miṣrīyah
  genres:
    - fatwas
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/327
      for:
        - name
        - author
    - work: kahhala
      at: 10/168
      for:
        - name
        - author
    - work: tdv
      at: bennani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: maani-al-wafa
  name:
    ar: معاني الوفاء بمعاني الاكتفاء
    en: Ma'ani al-Wafa bi-Ma'ani al-Iktifa
    translit: Maʻānī al-wafāʼ bi-maʻānī al-Iktifāʼ
  genres:
    - sira
  prominence: 2
  relations:
    commentary-on:
      - al-iktifa-al-kalai
  sources:
    - work: tdv
      at: bennani
      for:
        - name
        - author
  review:
    status: model-labelled
