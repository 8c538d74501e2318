- id: irshad-al-tullab-ila-muasharat-al-ahbab
  name:
    ar: إرشاد الطلاب إلى معاشرة الأحباب
    en: Irshad al-Tullab ila Mu'asharat al-Ahbab
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/250
      for:
        - name
        - author
    - work: hadiyya
      at: 1/656
      for:
        - name
        - author
    - work: idah
      at: 1/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-muna-fi-asbab-al-ghina
  name:
    ar: بلوغ المنى في أسباب الغنى
    en: Bulugh al-Muna fi Asbab al-Ghina
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 6/250
      for:
        - name
        - author
    - work: hadiyya
      at: 1/656
      for:
        - name
        - author
    - work: idah
      at: 1/197
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-isharat-ila-amakin-al-ziyarat
  name:
    ar: الإشارات إلى أماكن الزيارات
    en: al-Isharat ila Amakin al-Ziyarat
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/250
      for:
        - name
        - author
    - work: hadiyya
      at: 1/656
      for:
        - name
        - author
  review:
    status: model-labelled
