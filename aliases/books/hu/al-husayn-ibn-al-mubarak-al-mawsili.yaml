- id: al-fatawa-al-nabawiyya
  name:
    ar: الفتاوى النبوية في المسائل الدينية والدنيوية
    en: al-Fatawa al-Nabawiyya fi al-Masa'il al-Diniyya wa-l-Dunyawiyya
    translit: al-Fatāwá al-nabawīyah fī al-masāʼil al-dīnīyah wa-al-dunyawīyah
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/315
      for:
        - name
        - author
    - work: idah
      at: 2/158
      for:
        - name
        - author
    - work: kahhala
      at: 4/43
      for:
        - name
        - author
    - work: tdv
      at: ibnus-sika-es-sayrafi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: khulasat-al-manqul
  name:
    ar: خلاصة المنقول من أحاديث الرسول
    en: Khulasat al-Manqul min Ahadith al-Rasul
    translit: Khulāṣat al-manqūl min aḥādīth al-Rasūl
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: tdv
      at: ibnus-sika-es-sayrafi
      for:
        - name
        - author
  review:
    status: model-labelled
