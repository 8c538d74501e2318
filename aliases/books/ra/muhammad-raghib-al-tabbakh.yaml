- id: ilam-al-nubala
  name:
    ar: إعلام النبلاء بتاريخ حلب الشهباء
    en: I'lam al-Nubala bi-Tarikh Halab al-Shahba
    translit: Iʻlām al-nubalāʼ bi-tārīkh Ḥalab al-shahbāʼ
  genres:
    - history
    - biography
  prominence: 2
  sources:
    - work: kahhala
      at: 9/305
      for:
        - name
        - author
    - work: tdv
      at: ragib-et-tabbah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-matalib-al-aliyya-fi-al-durus-al-diniyya
  name:
    ar: المطالب العلية في الدروس الدينية
    en: al-Matalib al-Aliyya fi al-Durus al-Diniyya
    translit: al-Maṭālib al-ʻalīyah fī al-durūs al-dīnīyah
  genres:
    - general
  prominence: 2
  sources:
    - work: kahhala
      at: 9/305
      for:
        - name
        - author
    - work: tdv
      at: ragib-et-tabbah
      for:
        - name
        - author
  review:
    status: model-labelled
