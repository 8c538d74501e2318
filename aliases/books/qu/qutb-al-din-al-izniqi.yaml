- id: rahat-al-qulub-li-al-izniqi
  name:
    ar: راحة القلوب للإزنيقي
    en: Rahat al-Qulub li-l-Izniqi
    translit: Rāḥat al-qulūb lil-Iznīqī
  language: ota
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/184
      for:
        - name
        - author
        - language
    - work: tdv
      at: kutbuddin-izniki
      for:
        - name
        - author
  review:
    status: model-labelled
