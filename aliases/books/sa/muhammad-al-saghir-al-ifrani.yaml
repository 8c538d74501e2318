- id: nuzhat-al-hadi
  name:
    ar: نزهة الحادي بأخبار ملوك القرن الحادي
    en: Nuzhat al-Hadi bi-Akhbar Muluk al-Qarn al-Hadi
    translit: Nuzhat al-ḥādī bi-akhbār mulūk al-qarn al-ḥādī
  genres:
    - history
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/324
      for:
        - name
        - author
    - work: idah
      at: 2/638
      for:
        - name
        - author
    - work: kahhala
      at: 8/285
      for:
        - name
        - author
    - work: tdv
      at: ifreni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-maslak-al-sahl
  name:
    ar: المسلك السهل في شرح توشيح ابن سهل
    en: al-Maslak al-Sahl fi Sharh Tawshih Ibn Sahl
    translit: al-Maslak al-sahl fī sharḥ Tawshīḥ Ibn Sahl
  genres:
    - poetry
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/324
      for:
        - name
        - author
    - work: kahhala
      at: 8/285
      for:
        - name
        - author
    - work: tdv
      at: ifreni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: safwat-man-intashara
  name:
    ar: صفوة من انتشر من أخبار صلحاء القرن الحادي عشر
    en: Safwat Man Intashara min Akhbar Sulaha al-Qarn al-Hadi Ashar
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/323
      for:
        - author
    - work: tdv
      at: ifreni
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talat-al-mushtari-fi-thubut-tawbat-al-zamakhshari
  name:
    ar: طلعة المشتري في ثبوت توبة الزمخشري
    en: Tal'at al-Mushtari fi Thubut Tawbat al-Zamakhshari
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 8/285
      for:
        - name
        - author
    - work: hadiyya
      at: 2/323
      for:
        - name
        - author
  review:
    status: model-labelled
