- id: al-dalail-al-bayyinat-fi-hukm-taallum-al-lughat
  name:
    ar: الدلائل البينات في حكم تعلم اللغات
    en: al-Dala'il al-Bayyinat fi Hukm Ta'allum al-Lughat
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kahhala
      at: 5/241
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muhawara-islahiyya
  name:
    ar: محاورة إصلاحية
    en: Muhawara Islahiyya
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 5/241
      for:
        - name
        - author
  review:
    status: model-labelled
