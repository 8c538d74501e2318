- id: al-mughni-fi-tadbir-al-amrad
  name:
    ar: المغني في تدبير الأمراض
    en: al-Mughni fi Tadbir al-Amrad
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/390
      for:
        - name
        - author
    - work: kahhala
      at: 4/233
      for:
        - name
        - author
    - work: fihrist
      at: work_5736
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khalq-al-insan-li-said-ibn-hibat-allah
  name:
    ar: خلق الإنسان لسعيد بن هبة الله
    en: Khalq al-Insan li-Sa'id ibn Hibat Allah
  genres:
    - medicine
  prominence: 2
  ids:
    openiti: 0495SacidIbnHibatAllah.KhalqInsan
  sources:
    - work: hadiyya
      at: 1/390
      for:
        - name
        - author
    - work: kahhala
      at: 4/233
      for:
        - name
        - author
    - work: fihrist
      at: work_6126
      for:
        - name
        - author
    - work: openiti
      at: 0495SacidIbnHibatAllah.KhalqInsan
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqna-fi-al-tibb
  name:
    ar: الإقناع في الطب
    en: al-Iqna fi al-Tibb
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/390
      for:
        - name
        - author
    - work: kashf
      at: 1/140
      for:
        - name
        - author
  review:
    status: model-labelled
