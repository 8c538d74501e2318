- id: nafahat-al-rida-wa-al-qabul
  name:
    ar: نفحات الرضا والقبول في فضائل المدينة وزيارة الرسول
    en: Nafahat al-Rida wa-l-Qabul fi Fada'il al-Madina wa-Ziyarat al-Rasul
    translit: Nafaḥāt al-riḍā wa-al-qabūl fī faḍāʼil al-Madīnah wa-ziyārat al-Rasūl
  genres:
    - history
  prominence: 2
  sources:
    - work: idah
      at: 2/664
      for:
        - name
        - author
    - work: kahhala
      at: 2/64
      for:
        - author
      says:
        name: نفحات الرضا والقبول في فضائل المدينة وزيارة سيدنا الرسول
    - work: tdv
      at: hadravi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-fadail-al-balad-al-amin
  name:
    ar: العقد الثمين في فضائل البلد الأمين
    en: al-Iqd al-Thamin fi Fada'il al-Balad al-Amin
    translit: al-ʻIqd al-thamīn fī faḍāʼil al-balad al-amīn
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 2/64
      for:
        - name
        - author
    - work: tdv
      at: hadravi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siraj-al-umma-fi-takhrij-ahadith-kashf-al-ghumma
  name:
    ar: سراج الأمة في تخريج أحاديث كشف الغمة
    en: Siraj al-Umma fi Takhrij Ahadith Kashf al-Ghumma
  genres:
    - takhrij
  prominence: 1
  sources:
    - work: kahhala
      at: 2/64
      for:
        - author
    - work: idah
      at: 2/6
      for:
        - author
  review:
    status: model-labelled
