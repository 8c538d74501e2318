- id: al-naql-al-matin-fi-shaqq-sadr-al-nabi-al-amin
  name:
    ar: النقل المتين في شق صدر النبي الأمين
    en: al-Naql al-Matin fi Shaqq Sadr al-Nabi al-Amin
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 6/250
      for:
        - name
        - author
    - work: hadiyya
      at: 1/656
      for:
        - name
        - author
    - work: idah
      at: 2/675
      for:
        - name
        - author
  review:
    status: model-labelled
