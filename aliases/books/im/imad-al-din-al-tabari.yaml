- id: bisharat-al-mustafa
  name:
    ar: بشارة المصطفى لشيعة المرتضى
    en: Bisharat al-Mustafa li-Shi'at al-Murtada
    translit: Bishārat al-Muṣṭafá li-shīʻat al-Murtaḍá
  genres:
    - hadith-collections
  prominence: 2
  aliases:
    short-title:
      - بشارة المصطفى
  sources:
    - work: hadiyya
      at: 2/86
      for:
        - name
        - author
    - work: idah
      at: 1/183
      for:
        - name
        - author
    - work: kahhala
      at: 11/244
      for:
        - name
        - author
  review:
    status: model-labelled
