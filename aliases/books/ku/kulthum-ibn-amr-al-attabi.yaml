- id: funun-al-hikam
  name:
    ar: فنون الحكم
    en: Funun al-Hikam
    translit: Funūn al-ḥikam
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/838
      for:
        - name
        - author
    - work: idah
      at: 2/201
      for:
        - name
        - author
    - work: kahhala
      at: 8/145
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ajwad-kulthum-ibn-amr-al-attabi
  name:
    ar: الأجواد لكلثوم بن عمرو العتابي
    en: al-Ajwad li-Kulthum ibn Amr al-Attabi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/145
      for:
        - name
        - author
    - work: hadiyya
      at: 1/838
      for:
        - name
        - author
    - work: idah
      at: 2/262
      for:
        - name
        - author
  review:
    status: model-labelled
