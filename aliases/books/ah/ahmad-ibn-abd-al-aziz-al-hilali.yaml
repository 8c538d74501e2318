- id: al-marahim-fi-ahkam-fasad-al-darahim
  name:
    ar: المراهم في أحكام فساد الدراهم
    en: al-Marahim fi Ahkam Fasad al-Darahim
    translit: al-Marāhim fī aḥkām fasād al-darāhim
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: kahhala
      at: 1/275
      for:
        - name
        - author
    - work: tdv
      at: hilali
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zawahir-al-ufuqiyya
  name:
    ar: الزواهر الأفقية على الجواهر المنطقية
    en: al-Zawahir al-Ufuqiyya ala al-Jawahir al-Mantiqiyya
    translit: al-Zawāhir al-ufuqīyah ʻalá al-Jawāhir al-manṭiqīyah
  genres:
    - logic
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: tdv
      at: hilali
      for:
        - name
        - author
  review:
    status: model-labelled
