- id: al-mushib-fi-akhbar-ahl-al-maghrib
  name:
    ar: المسهب في أخبار أهل المغرب
    en: al-Mus'hib fi Akhbar Ahl al-Maghrib
    translit: al-Musʼhib fī akhbār ahl al-Maghrib
  genres:
    - history
  prominence: 2
  sources:
    - work: kashf
      at: 2/1685
      for:
        - name
        - author
    - work: hadiyya
      at: 1/457
      for:
        - name
        - author
    - work: idah
      at: 2/483
      for:
        - name
        - author
    - work: kahhala
      at: 6/18
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hadiqa-fi-ilm-al-badi
  name:
    ar: الحديقة في علم البديع
    en: al-Hadiqa fi Ilm al-Badi
    translit: al-Ḥadīqah fī ʻilm al-badīʻ
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/457
      for:
        - name
        - author
    - work: kahhala
      at: 6/18
      for:
        - name
        - author
  review:
    status: model-labelled
