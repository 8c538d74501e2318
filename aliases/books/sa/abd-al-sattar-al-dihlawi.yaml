- id: fayd-al-malik-al-mutaali
  name:
    ar: فيض الملك المتعالي بأنباء أوائل القرن الثالث عشر والتوالي
    en: Fayd al-Malik al-Muta'ali bi-Anba Awa'il al-Qarn al-Thalith Ashar wa-l-Tawali
    translit: Fayḍ al-Malik al-mutaʻālī bi-anbāʼ awāʼil al-qarn al-thālith ʻashar wa-al-tawālī
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/221
      for:
        - name
        - author
  review:
    status: model-labelled
