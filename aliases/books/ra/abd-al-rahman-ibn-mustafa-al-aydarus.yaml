- id: al-nafha-al-unsiyya-fi-bad-al-ahadith-al-qudsiyya
  name:
    ar: النفحة الأنسية في بعض الأحاديث القدسية
    en: al-Nafha al-Unsiyya fi Ba'd al-Ahadith al-Qudsiyya
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 5/195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/555
      for:
        - name
        - author
    - work: idah
      at: 2/668
      for:
        - name
        - author
  review:
    status: model-labelled

- id: hadiqat-al-safa-fi-manaqib-abd-allah-ibn-mustafa
  name:
    ar: حديقة الصفا في مناقب عبد الله بن مصطفى
    en: Hadiqat al-Safa fi Manaqib Abd Allah ibn Mustafa
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/554
      for:
        - name
        - author
    - work: idah
      at: 1/398
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bast-al-ibara-fi-idah-mana-al-istiara
  name:
    ar: بسط العبارة في إيضاح معنى الاستعارة
    en: Bast al-Ibara fi Idah Ma'na al-Isti'ara
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 5/195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/554
      for:
        - name
        - author
    - work: idah
      at: 1/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-alim-fi-al-farq-bayna-al-mujab-wa-uslub-al-hakim
  name:
    ar: فتح العليم في الفرق بين الموجب وأسلوب الحكيم
    en: Fath al-Alim fi al-Farq bayna al-Mujab wa-Uslub al-Hakim
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 5/195
      for:
        - name
        - author
    - work: hadiyya
      at: 1/555
      for:
        - name
        - author
    - work: idah
      at: 2/167
      for:
        - name
        - author
  review:
    status: model-labelled
