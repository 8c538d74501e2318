- id: qanun-al-ulama-fi-diwan-al-fudala
  name:
    ar: قانون العلماء في ديوان الفضلاء
    en: Qanun al-Ulama fi Diwan al-Fudala
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 12/3
      for:
        - name
        - author
  review:
    status: model-labelled
