- id: al-adhb-wa-al-ujaj
  name:
    ar: العذب والأجاج
    en: al-Adhb wa-l-Ujaj
    translit: al-ʻAdhb wa-al-ujāj
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/165
      for:
        - name
        - author
    - work: idah
      at: 2/97
      for:
        - name
        - author
    - work: kahhala
      at: 11/178
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ifsah-fiman-urifa-bi-l-andalus-bi-l-salah
  name:
    ar: الإفصاح فيمن عرف بالأندلس بالصلاح
    en: al-Ifsah fiman Urifa bi-l-Andalus bi-l-Salah
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 11/178
      for:
        - name
        - author
    - work: hadiyya
      at: 2/165
      for:
        - author
  review:
    status: model-labelled
