- id: rannat-al-mathani-fi-hukm-al-iqtibas-al-qurani
  name:
    ar: رنة المثاني في حكم الاقتباس القرآني
    en: Rannat al-Mathani fi Hukm al-Iqtibas al-Qur'ani
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 6/97
      for:
        - name
        - author
    - work: hadiyya
      at: 1/481
      for:
        - name
        - author
    - work: idah
      at: 1/584
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-zahr-al-bassam-fi-fadail-al-sham
  name:
    ar: الزهر البسام في فضائل الشام
    en: al-Zahr al-Bassam fi Fada'il al-Sham
  genres:
    - history
  prominence: 1
  sources:
    - work: kahhala
      at: 6/97
      for:
        - name
        - author
    - work: hadiyya
      at: 1/481
      for:
        - name
        - author
    - work: idah
      at: 1/617
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-uqud-al-durriyya-fi-rihlat-al-diyar-al-misriyya
  name:
    ar: العقود الدرية في رحلة الديار المصرية
    en: al-Uqud al-Durriyya fi Rihlat al-Diyar al-Misriyya
  genres:
    - geography
  prominence: 1
  sources:
    - work: kahhala
      at: 6/97
      for:
        - name
        - author
    - work: hadiyya
      at: 1/481
      for:
        - name
        - author
    - work: idah
      at: 2/114
      for:
        - name
        - author
  review:
    status: model-labelled
