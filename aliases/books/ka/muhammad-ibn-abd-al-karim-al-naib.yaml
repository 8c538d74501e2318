- id: al-irshad-li-marifat-al-ajdad
  name:
    ar: الإرشاد لمعرفة الأجداد
    en: al-Irshad li-Ma'rifat al-Ajdad
    translit: al-Irshād li-maʻrifat al-ajdād
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/359
      for:
        - name
        - author
    - work: kahhala
      at: 10/187
      for:
        - name
        - author
  review:
    status: model-labelled
