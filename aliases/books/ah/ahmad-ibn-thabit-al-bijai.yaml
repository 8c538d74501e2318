- id: al-tafakkur-wa-l-itibar
  name:
    ar: التفكر والاعتبار في الصلاة على النبي المختار
    en: al-Tafakkur wa-l-I'tibar fi al-Salat ala al-Nabi al-Mukhtar
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 1/180
      for:
        - name
        - author
    - work: hadiyya
      at: 1/173
      for:
        - name
        - author
    - work: idah
      at: 1/312
      for:
        - name
        - author
  review:
    status: model-labelled
