- id: unmudhaj-al-nujaba-min-muasharat-al-udaba
  name:
    ar: أنموذج النجباء من معاشرة الأدباء
    en: Unmudhaj al-Nujaba min Mu'asharat al-Udaba
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 13/210
      for:
        - name
        - author
    - work: hadiyya
      at: 2/533
      for:
        - name
        - author
    - work: idah
      at: 1/137
      for:
        - name
        - author
  review:
    status: model-labelled
