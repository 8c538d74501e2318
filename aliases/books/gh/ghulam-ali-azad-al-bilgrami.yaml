- id: subhat-al-marjan
  name:
    ar: سبحة المرجان في آثار هندستان
    en: Subhat al-Marjan
  genres:
    - biography
    - literature
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/770
      for:
        - name
        - author
    - work: kahhala
      at: 3/153
      for:
        - name
        - author
  review:
    status: model-labelled
