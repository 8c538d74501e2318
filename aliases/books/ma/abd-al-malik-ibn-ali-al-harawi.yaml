- id: al-muhit-fi-al-lugha-li-abd-al-malik-ibn-ali-al-harawi
  name:
    ar: المحيط في اللغة لعبد الملك بن علي الهروي
    en: al-Muhit fi al-Lugha li-Abd al-Malik ibn Ali al-Harawi
    translit: al-Muḥīṭ fī al-lughah li-ʻAbd al-Malik ibn ʻAlī al-Harawī
  genres:
    - dictionaries
  prominence: 1
  sources:
    - work: kashf
      at: 2/1621
      for:
        - name
        - author
    - work: hadiyya
      at: 1/626
      for:
        - name
        - author
    - work: kahhala
      at: 6/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-sifat-wa-l-adawat-allati-yabtadiu-biha-al-ahdath
  name:
    ar: الصفات والأدوات التي يبتدئ بها الأحداث
    en: al-Sifat wa-l-Adawat allati Yabtadi'u biha al-Ahdath
  genres:
    - philology
  prominence: 1
  sources:
    - work: kahhala
      at: 6/186
      for:
        - name
        - author
    - work: hadiyya
      at: 1/626
      for:
        - name
        - author
    - work: kashf
      at: 2/1433
      for:
        - name
        - author
  review:
    status: model-labelled
