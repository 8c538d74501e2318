- id: al-khawass-li-abi-al-ala-ibn-zuhr
  name:
    ar: الخواص لأبي العلاء ابن زهر
    en: al-Khawass li-Abi al-Ala Ibn Zuhr
    translit: al-Khawāṣṣ li-Abī al-ʻAlāʼ Ibn Zuhr
  genres:
    - medicine
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/375
      for:
        - name
        - author
    - work: kahhala
      at: 4/185
      for:
        - name
        - author
    - work: fihrist
      at: work_2003
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-idah-bi-shawahid-al-iftidah
  name:
    ar: الإيضاح بشواهد الافتضاح
    en: al-Idah bi-Shawahid al-Iftidah
    translit: al-Īḍāḥ bi-shawāhid al-iftiḍāḥ
  genres:
    - medicine
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/375
      for:
        - name
        - author
    - work: idah
      at: 1/154
      for:
        - name
        - author
    - work: kahhala
      at: 4/185
      for:
        - name
        - author
  review:
    status: model-labelled
