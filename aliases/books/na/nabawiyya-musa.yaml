- id: diwan-nabawiyya-musa
  name:
    ar: ديوان نبوية موسى
    en: Diwan Nabawiyya Musa
    translit: Dīwān Nabawīyah Mūsá
  genres:
    - poetry
  prominence: 1
  ids:
    openiti: 1370NabawiyyaMusa.Diwan
  sources:
    - work: openiti
      at: 1370NabawiyyaMusa.Diwan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mutalaa-al-arabiyya-li-nabawiyya-musa
  name:
    ar: المطالعة العربية لنبوية موسى
    en: al-Mutala'a al-Arabiyya li-Nabawiyya Musa
    translit: al-Muṭālaʻah al-ʻArabīyah li-Nabawīyah Mūsá
  genres:
    - literature
  prominence: 1
  ids:
    openiti: 1370NabawiyyaMusa.MutalacaCarabiyya
  sources:
    - work: openiti
      at: 1370NabawiyyaMusa.MutalacaCarabiyya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarikhi-bi-qalami
  name:
    ar: تاريخي بقلمي
    en: Tarikhi bi-Qalami
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 1370NabawiyyaMusa.TarikhiBiQalami
  sources:
    - work: openiti
      at: 1370NabawiyyaMusa.TarikhiBiQalami
      for:
        - name
        - author
  review:
    status: model-labelled
