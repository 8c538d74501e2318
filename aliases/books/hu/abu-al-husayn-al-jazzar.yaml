- id: fawaid-al-mawaid
  name:
    ar: فوائد الموائد
    en: Fawa'id al-Mawa'id
    translit: Fawāʼid al-mawāʼid
  genres:
    - literature
  prominence: 2
  sources:
    - work: kashf
      at: 2/1302
      for:
        - name
        - author
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
    - work: kahhala
      at: 13/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: taqatif-al-jazzar
  name:
    ar: تقاطيف الجزار
    en: Taqatif al-Jazzar
    translit: Taqāṭīf al-Jazzār
  genres:
    - poetry
  prominence: 2
  sources:
    - work: kashf
      at: 1/463
      for:
        - name
        - author
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
    - work: kahhala
      at: 13/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uqud-al-durriyya-fi-al-umara-al-misriyya
  name:
    ar: العقود الدرية في الأمراء المصرية
    en: al-Uqud al-Durriyya fi al-Umara al-Misriyya
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 13/207
      for:
        - name
        - author
    - work: hadiyya
      at: 2/525
      for:
        - name
        - author
    - work: idah
      at: 2/113
      for:
        - name
        - author
  review:
    status: model-labelled
