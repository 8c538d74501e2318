- id: manar-al-iqtida-wa-minhaj-al-iqtifa
  name:
    ar: منار الاقتضاء ومنهاج الاقتفاء
    en: Manar al-Iqtida wa-Minhaj al-Iqtifa
    translit: Manār al-iqtiḍāʼ wa-minhāj al-iqtifāʼ
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kashf
      at: 2/1823
      for:
        - name
        - author
    - work: hadiyya
      at: 2/93
      for:
        - name
        - author
    - work: kahhala
      at: 12/106
      for:
        - author
      says:
        name: منار الاقتضاء
  review:
    status: model-labelled

- id: al-radd-ala-ibn-al-khashshab-li-muhammad-ibn-yahya-al-zabidi
  name:
    ar: الرد على ابن الخشاب لمحمد بن يحيى الزبيدي
    en: al-Radd ala Ibn al-Khashshab li-Muhammad ibn Yahya al-Zabidi
    translit: al-Radd ʻalá Ibn al-Khashshāb li-Muḥammad ibn Yaḥyá al-Zabīdī
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/93
      for:
        - name
        - author
    - work: kahhala
      at: 12/106
      for:
        - name
        - author
  review:
    status: model-labelled
