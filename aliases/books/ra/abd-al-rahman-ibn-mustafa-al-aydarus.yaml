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

- id: ithaf-al-khalil-fi-ilm-al-khalil
  name:
    ar: إتحاف الخليل في علم الخليل
    en: Ithaf al-Khalil fi Ilm al-Khalil
  genres:
    - prosody
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/554
      for:
        - name
        - author
    - work: idah
      at: 1/17
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ithaf-dhawi-al-almaiyya-fi-tahqiq-mana-al-maiyya
  name:
    ar: إتحاف ذوي الألمعية في تحقيق معنى المعية
    en: Ithaf Dhawi al-Alma'iyya fi Tahqiq Ma'na al-Ma'iyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/554
      for:
        - name
        - author
    - work: idah
      at: 1/18
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-irshadat-al-saniyya
  name:
    ar: الإرشادات السنية في الطريقة النقشبندية
    en: al-Irshadat al-Saniyya fi al-Tariqa al-Naqshbandiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/554
      for:
        - name
        - author
    - work: idah
      at: 1/58
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-taraqqi-ila-al-ghuraf-min-kalam-al-salaf-wa-l-khalaf
  name:
    ar: الترقي إلى الغرف من كلام السلف والخلف
    en: al-Taraqqi ila al-Ghuraf min Kalam al-Salaf wa-l-Khalaf
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/554
      for:
        - name
        - author
    - work: idah
      at: 1/283
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tashnif-al-asma-bi-bad-asrar-al-sama
  name:
    ar: تشنيف الأسماع ببعض أسرار السماع
    en: Tashnif al-Asma bi-Ba'd Asrar al-Sama
  genres:
    - sufism
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/554
      for:
        - name
        - author
    - work: idah
      at: 1/291
      for:
        - name
        - author
  review:
    status: model-labelled
