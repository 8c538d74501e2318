- id: tahdhib-al-mudawwana
  name:
    ar: التهذيب في اختصار المدونة
    en: al-Tahdhib fi Ikhtisar al-Mudawwana
    translit: al-Tahdhīb fī ikhtiṣār al-Mudawwanah
  role: abridger
  genres:
    - maliki-fiqh
  prominence: 3
  aliases:
    popular-name:
      - تهذيب المدونة
  editions:
    - shamela: 8487
      editor: محمد الأمين ولد محمد سالم بن الشيخ
      publisher: دار البحوث للدراسات الإسلامية وإحياء التراث
      place: دبي
      year: 1423/2002
      volumes: 4
  relations:
    abridgement-of:
      - al-mudawwana
  ids:
    openiti: 0438AbuSacidBaradhici.TahdhibMudawwana
  sources:
    - work: hadiyya
      at: 1/347
      for:
        - name
        - author
    - work: kahhala
      at: 4/106
      for:
        - name
        - author
  review:
    status: model-labelled
