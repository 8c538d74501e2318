- id: tadqiq-al-mabahith-al-tibbiyya
  name:
    ar: تدقيق المباحث الطبية في تحقيق المسائل الخلافية
    en: Tadqiq al-Mabahith al-Tibbiyya fi Tahqiq al-Masa'il al-Khilafiyya
    translit: Tadqīq al-mabāḥith al-ṭibbīyah fī taḥqīq al-masāʼil al-khilāfīyah
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 1/382
      for:
        - name
        - author
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
    - work: kahhala
      at: 13/211
      for:
        - name
        - author
  review:
    status: model-labelled
