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

- id: al-zuhd-wa-l-taqwa-imad-al-din-al-tabari
  name:
    ar: الزهد والتقوى لعماد الدين الطبري
    en: al-Zuhd wa-l-Taqwa li-Imad al-Din al-Tabari
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 11/146
      for:
        - name
        - author
    - work: hadiyya
      at: 2/86
      for:
        - name
        - author
  review:
    status: model-labelled
