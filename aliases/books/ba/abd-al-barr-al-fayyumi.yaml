- id: bulugh-al-arab-wa-al-sul
  name:
    ar: بلوغ الأرب والسول بالتشرف بذكر نسب الرسول
    en: Bulugh al-Arab wa-l-Sul bi-l-Tasharruf bi-Dhikr Nasab al-Rasul
    translit: Bulūgh al-arab wa-al-sūl bi-al-tasharruf bi-dhikr nasab al-Rasūl
  genres:
    - sira
    - genealogy
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: idah
      at: 1/195
      for:
        - name
        - author
    - work: kahhala
      at: 5/76
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-lataif-al-munifa
  name:
    ar: اللطائف المنيفة في فضل الحرمين وما حولهما من الأماكن الشريفة
    en: al-Lata'if al-Munifa fi Fadl al-Haramayn wa-ma Hawlahuma min al-Amakin al-Sharifa
    translit: al-Laṭāʼif al-munīfah fī faḍl al-Ḥaramayn wa-mā ḥawlahumā min al-amākin al-sharīfah
  genres:
    - geography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: idah
      at: 2/405
      for:
        - name
        - author
    - work: kahhala
      at: 5/76
      for:
        - name
        - author
  review:
    status: model-labelled
