- id: al-burhan-fi-tafsir-al-quran
  name:
    ar: البرهان في تفسير القرآن
    en: al-Burhan fi Tafsir al-Qur'an
    translit: al-Burhān fī tafsīr al-Qurʼān
  genres:
    - tafsir
  prominence: 3
  aliases:
    popular-name:
      - تفسير البرهان
  sources:
    - work: idah
      at: 1/179
      for:
        - name
        - author
    - work: kahhala
      at: 13/132
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-bahja-al-mardiyya-fi-ithbat-al-khilafa-wa-al-wasiyya
  name:
    ar: البهجة المرضية في إثبات الخلافة والوصية
    en: al-Bahja al-Mardiyya fi Ithbat al-Khilafa wa-l-Wasiyya
    translit: al-Bahjah al-marḍīyah fī ithbāt al-khilāfah wa-al-waṣīyah
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/132
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-abrar-wa-manar-al-afkar
  name:
    ar: نزهة الأبرار ومنار الأفكار
    en: Nuzhat al-Abrar wa-Manar al-Afkar
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/132
      for:
        - name
        - author
    - work: idah
      at: 2/634
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-nazar-hashim-al-bahrani
  name:
    ar: عمدة النظر لهاشم البحراني
    en: Umdat al-Nazar li-Hashim al-Bahrani
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 13/132
      for:
        - name
        - author
    - work: idah
      at: 2/125
      for:
        - name
        - author
  review:
    status: model-labelled
