- id: al-mashrab-al-zulal
  name:
    ar: المشرب الزلال من خطب السيد محمد الجلال
    en: al-Mashrab al-Zulal min Khutab al-Sayyid Muhammad al-Jalal
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 9/181
      for:
        - name
        - author
  review:
    status: model-labelled
