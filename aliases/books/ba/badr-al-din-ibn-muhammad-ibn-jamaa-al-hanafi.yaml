- id: al-nur-al-waddah-wa-najat-al-arwah
  name:
    ar: النور الوضاح ونجاة الأرواح
    en: al-Nur al-Waddah wa-Najat al-Arwah
    translit: al-Nūr al-waḍḍāḥ wa-najāt al-arwāḥ
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/231
      for:
        - name
        - author
    - work: idah
      at: 2/688
      for:
        - name
        - author
    - work: kahhala
      at: 3/40
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fatawa-al-badriyya
  name:
    ar: الفتاوى البدرية
    en: al-Fatawa al-Badriyya
    translit: al-Fatāwá al-Badrīyah
  genres:
    - fatwas
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/231
      for:
        - name
        - author
    - work: idah
      at: 2/155
      for:
        - name
        - author
    - work: kahhala
      at: 3/40
      for:
        - name
        - author
  review:
    status: model-labelled
