- id: maddat-al-hayat-wa-hifz-al-nafs
  name:
    ar: مادة الحياة وحفظ النفس من الآفات
    en: Maddat al-Hayat wa-Hifz al-Nafs min al-Afat
    translit: Māddat al-ḥayāh wa-ḥifẓ al-nafs min al-āfāt
  genres:
    - medicine
  prominence: 2
  sources:
    - work: kashf
      at: 2/1574
      for:
        - name
        - author
    - work: tdv
      at: farisi-muhammed-b-ebu-bekir
      for:
        - name
        - author
    - work: fihrist
      at: work_5702
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nihayat-al-idrak-fi-asrar-ulum-al-aflak
  name:
    ar: نهاية الإدراك في أسرار علوم الأفلاك
    en: Nihayat al-Idrak fi Asrar Ulum al-Aflak
    translit: Nihāyat al-idrāk fī asrār ʻulūm al-aflāk
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 9/117
      for:
        - name
        - author
    - work: tdv
      at: farisi-muhammed-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ayat-al-afaq
  name:
    ar: آيات الآفاق في خواص الأوفاق
    en: Ayat al-Afaq fi Khawass al-Awfaq
    translit: Āyāt al-āfāq fī khawāṣṣ al-awfāq
  genres:
    - other-sciences
  prominence: 2
  sources:
    - work: idah
      at: 1/5
      for:
        - name
        - author
    - work: kahhala
      at: 9/117
      for:
        - name
        - author
    - work: tdv
      at: farisi-muhammed-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tabsira-fi-ilm-al-baytara
  name:
    ar: التبصرة في علم البيطرة
    en: al-Tabsira fi Ilm al-Baytara
  genres:
    - medicine
  prominence: 1
  sources:
    - work: kahhala
      at: 9/117
      for:
        - name
        - author
    - work: tdv
      at: farisi-muhammed-b-ebu-bekir
      for:
        - name
        - author
  review:
    status: model-labelled
