- id: al-taqrib-fi-ilm-al-gharib
  name:
    ar: التقريب في علم الغريب
    en: al-Taqrib fi Ilm al-Gharib
    translit: al-Taqrīb fī ʻilm al-gharīb
  genres:
    - dictionaries
  prominence: 2
  sources:
    - work: kashf
      at: 1/464
      for:
        - name
        - author
    - work: hadiyya
      at: 2/410
      for:
        - author
      says:
        name: التقريب
    - work: kahhala
      at: 12/148
      for:
        - name
        - author
    - work: tdv
      at: ibn-hatibuddehse
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-al-matali
  name:
    ar: تهذيب المطالع لترغيب المطالع
    en: Tahdhib al-Matali li-Targhib al-Mutali
    translit: Tahdhīb al-Maṭāliʻ li-targhīb al-muṭāliʻ
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: idah
      at: 1/342
      for:
        - name
        - author
    - work: tdv
      at: ibn-hatibuddehse
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tuhfat-dhawi-al-arab-fi-mushkil-al-asma-wa-l-nasab
  name:
    ar: تحفة ذوي الأرب في مشكل الأسماء والنسب
    en: Tuhfat Dhawi al-Arab fi Mushkil al-Asma wa-l-Nasab
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: kahhala
      at: 12/148
      for:
        - name
        - author
    - work: hadiyya
      at: 2/410
      for:
        - author
    - work: idah
      at: 1/248
      for:
        - author
      says:
        name: تحفة ذوي الالباب في مشكل الاسماء والانساب
  review:
    status: model-labelled

- id: al-yawaqit-al-mudiyya-fi-al-mawaqit-al-shariyya
  name:
    ar: اليواقيت المضية في المواقيت الشرعية
    en: al-Yawaqit al-Mudiyya fi al-Mawaqit al-Shar'iyya
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 12/148
      for:
        - name
        - author
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: idah
      at: 2/732
      for:
        - name
        - author
  review:
    status: model-labelled

- id: wasilat-al-isaba-fi-sanat-al-kitaba
  name:
    ar: وسيلة الإصابة في صنعة الكتابة
    en: Wasilat al-Isaba fi San'at al-Kitaba
  genres:
    - philology
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/410
      for:
        - name
        - author
    - work: tdv
      at: ibn-hatibuddehse
      for:
        - name
        - author
  review:
    status: model-labelled
