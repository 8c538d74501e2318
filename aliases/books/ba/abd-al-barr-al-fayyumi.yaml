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

- id: al-qawl-al-wafi-bi-sharh-al-kafi
  name:
    ar: القول الوافي بشرح الكافي
    en: al-Qawl al-Wafi bi-Sharh al-Kafi
  genres:
    - prosody
  prominence: 1
  sources:
    - work: kahhala
      at: 5/76
      for:
        - name
        - author
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: idah
      at: 2/256
      for:
        - name
        - author
  review:
    status: model-labelled

- id: husn-al-sani-fi-ilm-al-badi
  name:
    ar: حسن الصنيع في علم البديع
    en: Husn al-Sani fi Ilm al-Badi
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 5/76
      for:
        - name
        - author
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: idah
      at: 1/405
      for:
        - name
        - author
  review:
    status: model-labelled

- id: muntazah-al-uyun-wa-l-albab
  name:
    ar: منتزه العيون والألباب في بعض المتأخرين من أهل الآداب
    en: Muntazah al-Uyun wa-l-Albab fi Ba'd al-Muta'akhkhirin min Ahl al-Adab
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 5/76
      for:
        - name
        - author
    - work: hadiyya
      at: 1/498
      for:
        - name
        - author
    - work: idah
      at: 2/569
      for:
        - name
        - author
  review:
    status: model-labelled
