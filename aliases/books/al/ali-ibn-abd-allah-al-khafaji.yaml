- id: al-qawl-al-muhadhdhab
  name:
    ar: القول المهذب في كيفية العمل بالربع المجيب
    en: al-Qawl al-Muhadhdhab fi Kayfiyyat al-Amal bi-l-Rub al-Mujayyab
    translit: al-Qawl al-muhadhdhab fī kayfīyat al-ʻamal bi-al-rubʻ al-mujayyab
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/771
      for:
        - name
        - author
    - work: kahhala
      at: 7/134
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-siraj-al-anwar
  name:
    ar: السراج الأنور في كيفية العمل بالربع المقنطر
    en: al-Siraj al-Anwar fi Kayfiyyat al-Amal bi-l-Rub al-Muqantar
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/134
      for:
        - name
        - author
    - work: hadiyya
      at: 1/771
      for:
        - name
        - author
  review:
    status: model-labelled
