- id: iyar-al-shir
  name:
    ar: عيار الشعر
    en: Iyar al-Shi'r
  genres:
    - rhetoric
  prominence: 2
  editions:
    - shamela: 6911
      editor: عبد العزيز بن ناصر المانع
      publisher: مكتبة الخانجي
      place: القاهرة
      volumes: 1
  ids:
    openiti: 0322IbnTabataba.CiyarShicr
  sources:
    - work: hadiyya
      at: 2/33
      for:
        - name
        - author
    - work: kahhala
      at: 8/312
      for:
        - name
        - author
    - work: ibn-al-nadim
      at: "151"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-tab-ibn-tabataba-al-alawi
  name:
    ar: تهذيب الطبع لابن طباطبا العلوي
    en: Tahdhib al-Tab li-Ibn Tabataba al-Alawi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/312
      for:
        - name
        - author
    - work: hadiyya
      at: 2/33
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqriz-al-dafatir
  name:
    ar: تقريظ الدفاتر
    en: Taqriz al-Dafatir
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 8/312
      for:
        - name
        - author
    - work: hadiyya
      at: 2/33
      for:
        - name
        - author
  review:
    status: model-labelled
