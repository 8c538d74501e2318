- id: zad-al-maad-fi-masail-al-itiqad
  name:
    ar: زاد المعاد في مسائل الاعتقاد
    en: Zad al-Ma'ad fi Masa'il al-I'tiqad
    translit: Zād al-maʻād fī masāʼil al-iʻtiqād
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/607
      for:
        - name
        - author
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-nadid-fi-qawaid-al-tajwid
  name:
    ar: الجوهر النضيد في قواعد التجويد
    en: al-Jawhar al-Nadid fi Qawa'id al-Tajwid
    translit: al-Jawhar al-naḍīd fī qawāʻid al-tajwīd
  genres:
    - recitation
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/384
      for:
        - name
        - author
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-qulub-fi-madih-habib-allam-al-ghuyub
  name:
    ar: تنوير القلوب في مديح حبيب علام الغيوب
    en: Tanwir al-Qulub fi Madih Habib Allam al-Ghuyub
    translit: Tanwīr al-qulūb fī madīḥ ḥabīb ʻAllām al-ghuyūb
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/334
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ighrab-fi-nazm-qawaid-al-irab
  name:
    ar: الإغراب في نظم قواعد الإعراب
    en: al-Ighrab fi Nazm Qawa'id al-I'rab
  genres:
    - grammar
  prominence: 1
  relations:
    versification-of:
      - al-irab-an-qawaid-al-irab
  sources:
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/106
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tarsif-al-mabani-fi-nazm-tasrif-al-zanjani
  name:
    ar: ترصيف المباني في نظم تصريف الزنجاني
    en: Tarsif al-Mabani fi Nazm Tasrif al-Zanjani
  genres:
    - grammar
  prominence: 1
  relations:
    versification-of:
      - tasrif-al-izzi
  sources:
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/282
      for:
        - name
        - author
  review:
    status: model-labelled

- id: qatr-al-arid-fi-ilm-al-faraid
  name:
    ar: قطر العارض في علم الفرائض
    en: Qatr al-Arid fi Ilm al-Fara'id
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 12/41
      for:
        - name
        - author
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-rahman-fi-ilmay-al-maani-wa-l-bayan
  name:
    ar: فتح الرحمن في علمي المعاني والبيان
    en: Fath al-Rahman fi Ilmay al-Ma'ani wa-l-Bayan
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 2/164
      for:
        - name
        - author
  review:
    status: model-labelled

- id: azhar-al-khamail
  name:
    ar: أزهار الخمائل في الصلوات المشتملة على الشمائل
    en: Azhar al-Khama'il fi al-Salawat al-Mushtamila ala al-Shama'il
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: awthaq-al-ura
  name:
    ar: أوثق العرى في الصلاة والسلام على خير الورى
    en: Awthaq al-Ura fi al-Salat wa-l-Salam ala Khayr al-Wara
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/150
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanqih-al-ibarat-fi-tawdih-al-istiarat
  name:
    ar: تنقيح العبارات في توضيح الاستعارات
    en: Tanqih al-Ibarat fi Tawdih al-Isti'arat
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/331
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tanwir-al-basair-fi-al-tahdhir-an-al-kabair
  name:
    ar: تنوير البصائر في التحذير عن الكبائر
    en: Tanwir al-Basa'ir fi al-Tahdhir an al-Kaba'ir
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/333
      for:
        - name
        - author
  review:
    status: model-labelled

- id: rawd-al-zahr-fi-manaqib-al-sayyid-al-bashar
  name:
    ar: روض الزهر في مناقب آل سيد البشر
    en: Rawd al-Zahr fi Manaqib Al Sayyid al-Bashar
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/589
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rawda-al-ghanna
  name:
    ar: الروضة الغنا في الدعاء بأسماء الله الحسنى
    en: al-Rawda al-Ghanna fi al-Du'a bi-Asma Allah al-Husna
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/369
      for:
        - name
        - author
    - work: idah
      at: 1/596
      for:
        - name
        - author
  review:
    status: model-labelled
