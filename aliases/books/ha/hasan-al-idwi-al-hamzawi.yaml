- id: mashariq-al-anwar-fi-fawz-ahl-al-itibar
  name:
    ar: مشارق الأنوار في فوز أهل الاعتبار
    en: Mashariq al-Anwar fi Fawz Ahl al-I'tibar
    translit: Mashāriq al-anwār fī fawz ahl al-iʻtibār
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: idah
      at: 2/484
      for:
        - name
        - author
    - work: kahhala
      at: 3/244
      for:
        - name
        - author
    - work: tdv
      at: idvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tabsirat-al-qudat-wa-al-ikhwan
  name:
    ar: تبصرة القضاة والإخوان في وضع اليد وما يشهد له من البرهان
    en: Tabsirat al-Qudat wa-l-Ikhwan fi Wad al-Yad wa-ma Yashhad La-hu min al-Burhan
    translit: Tabṣirat al-quḍāh wa-al-ikhwān fī waḍʻ al-yad wa-mā yashhad la-hu min al-burhān
  genres:
    - fiqh-topics
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: idah
      at: 1/222
      for:
        - name
        - author
    - work: kahhala
      at: 3/244
      for:
        - name
        - author
    - work: tdv
      at: idvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-jawhar-al-farid-ala-irshad-al-murid
  name:
    ar: الجوهر الفريد على إرشاد المريد
    en: al-Jawhar al-Farid ala Irshad al-Murid
    translit: al-Jawhar al-farīd ʻalá Irshād al-murīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: kahhala
      at: 3/244
      for:
        - author
      says:
        name: الجوهر الفريد على شرح ارشاد المريد
    - work: tdv
      at: idvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: irshad-al-murid-fi-khulasat-ilm-al-tawhid
  name:
    ar: إرشاد المريد في خلاصة علم التوحيد
    en: Irshad al-Murid fi Khulasat Ilm al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: idah
      at: 1/63
      for:
        - name
        - author
    - work: tdv
      at: idvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kanz-al-matalib-fi-fadl-al-bayt-al-haram
  name:
    ar: كنز المطالب في فضل البيت الحرام
    en: Kanz al-Matalib fi Fadl al-Bayt al-Haram
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: idah
      at: 2/387
      for:
        - name
        - author
    - work: tdv
      at: idvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafahat-al-nabawiyya-fi-al-fadail-al-ashuriyya
  name:
    ar: النفحات النبوية في الفضائل العاشورية
    en: al-Nafahat al-Nabawiyya fi al-Fada'il al-Ashuriyya
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: idah
      at: 2/667
      for:
        - name
        - author
    - work: tdv
      at: idvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bulugh-al-masarrat-ala-dalail-al-khayrat
  name:
    ar: بلوغ المسرات على دلائل الخيرات
    en: Bulugh al-Masarrat ala Dala'il al-Khayrat
  genres:
    - piety
  prominence: 1
  relations:
    commentary-on:
      - dalail-al-khayrat
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: tdv
      at: idvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-nafahat-al-shadhiliyya
  name:
    ar: النفحات الشاذلية في شرح البردة البوصيرية
    en: al-Nafahat al-Shadhiliyya fi Sharh al-Burda al-Busiriyya
  genres:
    - poetry
  prominence: 1
  relations:
    commentary-on:
      - qasidat-al-burda
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: tdv
      at: idvi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-madad-al-fayyad
  name:
    ar: المدد الفياض
    en: al-Madad al-Fayyad
  genres:
    - sira
  prominence: 1
  relations:
    commentary-on:
      - al-shifa-qadi-iyad
  sources:
    - work: hadiyya
      at: 1/303
      for:
        - name
        - author
    - work: idah
      at: 2/455
      for:
        - name
        - author
  review:
    status: model-labelled
