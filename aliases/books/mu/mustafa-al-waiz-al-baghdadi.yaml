- id: al-irshad-li-man-ankara-al-mabda-wa-al-nubuwwa-wa-al-maad
  name:
    ar: الإرشاد لمن أنكر المبدأ والنبوة والمعاد
    en: al-Irshad li-man Ankara al-Mabda wa-l-Nubuwwa wa-l-Ma'ad
    translit: al-Irshād li-man ankara al-mabdaʼ wa-al-nubūwah wa-al-maʻād
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/461
      for:
        - name
        - author
    - work: kahhala
      at: 12/284
      for:
        - name
        - author
  review:
    status: model-labelled
