- id: subul-al-khayrat
  name:
    ar: سبل الخيرات
    en: Subul al-Khayrat
    translit: Subul al-khayrāt
  genres:
    - piety
  prominence: 1
  sources:
    - work: kashf
      at: 2/978
      for:
        - name
        - author
    - work: hadiyya
      at: 2/518
      for:
        - name
        - author
    - work: idah
      at: 2/4
      for:
        - name
        - author
    - work: kahhala
      at: 13/234
      for:
        - name
        - author
  review:
    status: model-labelled
