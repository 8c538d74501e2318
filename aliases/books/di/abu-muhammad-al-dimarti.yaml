- id: taqwim-al-alsina
  name:
    ar: تقويم الألسنة
    en: Taqwim al-Alsina
    translit: Taqwīm al-alsinah
  genres:
    - philology
  prominence: 1
  sources:
    - work: kashf
      at: 1/468
      for:
        - name
        - author
    - work: hadiyya
      at: 1/827
      for:
        - name
        - author
    - work: kahhala
      at: 8/119
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-tab-li-al-dimarti
  name:
    ar: تهذيب الطبع للديمرتي
    en: Tahdhib al-Tab li-l-Dimarti
    translit: Tahdhīb al-ṭabʻ lil-Dīmartī
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/827
      for:
        - name
        - author
    - work: kahhala
      at: 8/119
      for:
        - name
        - author
  review:
    status: model-labelled

- id: gharib-al-hadith-abu-muhammad-al-dimarti
  name:
    ar: غريب الحديث لأبي محمد الديمرتي
    en: Gharib al-Hadith li-Abi Muhammad al-Dimarti
  genres:
    - hadith-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 8/119
      for:
        - name
        - author
    - work: hadiyya
      at: 1/827
      for:
        - name
        - author
  review:
    status: model-labelled
