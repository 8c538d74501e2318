- id: ashraf-al-wasail-fi-awsaf-sayyid-al-awakhir-wa-l-awail
  name:
    ar: أشرف الوسائل في أوصاف سيد الأواخر والأوائل
    en: Ashraf al-Wasa'il fi Awsaf Sayyid al-Awakhir wa-l-Awa'il
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 8/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/798
      for:
        - name
        - author
    - work: idah
      at: 1/88
      for:
        - author
      says:
        name: اشرف الوسائل في اوصاف سيد الاوائل والاواخر
  review:
    status: model-labelled

- id: anis-al-rams-fi-tafsir-ayat-jary-al-shams
  name:
    ar: أنيس الرمس في تفسير آية جري الشمس
    en: Anis al-Rams fi Tafsir Ayat Jary al-Shams
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: kahhala
      at: 8/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/798
      for:
        - name
        - author
    - work: idah
      at: 1/149
      for:
        - name
        - author
  review:
    status: model-labelled
