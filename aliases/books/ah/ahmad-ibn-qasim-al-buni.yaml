- id: nazm-al-shamail-li-ahmad-ibn-qasim-al-buni
  name:
    ar: نظم الشمائل لأحمد بن قاسم البوني
    en: Nazm al-Shama'il li-Ahmad ibn Qasim al-Buni
    translit: Naẓm al-Shamāʼil li-Aḥmad ibn Qāsim al-Būnī
  genres:
    - sira
  prominence: 2
  sources:
    - work: tdv
      at: buni-ahmed-b-kasim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nazm-al-khasais-al-nabawiyya-ahmad-ibn-qasim-al-buni
  name:
    ar: نظم الخصائص النبوية لأحمد بن قاسم البوني
    en: Nazm al-Khasa'is al-Nabawiyya li-Ahmad ibn Qasim al-Buni
  genres:
    - sira
  prominence: 1
  sources:
    - work: kahhala
      at: 2/49
      for:
        - name
        - author
    - work: tdv
      at: buni-ahmed-b-kasim
      for:
        - name
        - author
  review:
    status: model-labelled
