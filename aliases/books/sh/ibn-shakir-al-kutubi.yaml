- id: fawat-al-wafayat
  name:
    ar: فوات الوفيات
    en: Fawat al-Wafayat
    translit: Fawāt al-Wafayāt
  genres:
    - biography
  prominence: 3
  editions:
    - shamela: 1003
      editor: إحسان عباس
      publisher: دار صادر
      place: بيروت
      volumes: 4
  relations:
    continuation-of:
      - wafayat-al-ayan
  ids:
    openiti: 0764IbnShakirKutubi.FawatWafayat
  sources:
    - work: kashf
      at: 2/1292
      for:
        - name
        - author
    - work: kahhala
      at: 10/61
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uyun-al-tawarikh
  name:
    ar: عيون التواريخ
    en: Uyun al-Tawarikh
    translit: ʻUyūn al-tawārīkh
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1185
      for:
        - name
        - author
    - work: hadiyya
      at: 2/163
      for:
        - name
        - author
    - work: kahhala
      at: 10/61
      for:
        - name
        - author
    - work: fihrist
      at: work_287
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawdat-al-azhar-wa-hadiqat-al-ashar
  name:
    ar: روضة الأزهار وحديقة الأشعار
    en: Rawdat al-Azhar wa-Hadiqat al-Ash'ar
    translit: Rawḍat al-azhār wa-ḥadīqat al-ashʻār
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/923
      for:
        - name
        - author
    - work: hadiyya
      at: 2/163
      for:
        - name
        - author
    - work: kahhala
      at: 10/61
      for:
        - name
        - author
  review:
    status: model-labelled
