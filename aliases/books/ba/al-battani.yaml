- id: al-zij-al-sabi
  name:
    ar: الزيج الصابئ
    en: al-Zij al-Sabi
  genres:
    - exact-sciences
  prominence: 2
  aliases:
    popular-name:
      - زيج البتاني
    english-gloss:
      - The Sabian Tables
  editions:
    - shamela: 452
  ids:
    openiti: 0317IbnJabirBattani.Zij
  sources:
    - work: kashf
      at: 2/970
      for:
        - name
        - author
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: kahhala
      at: 9/144
      for:
        - author
    - work: ibn-al-nadim
      at: "338"
      for:
        - author
  review:
    status: model-labelled

- id: marifat-matali-al-buruj
  name:
    ar: معرفة مطالع البروج فيما بين أرباع الفلك
    en: Ma'rifat Matali al-Buruj fima bayna Arba al-Falak
    translit: Maʻrifat maṭāliʻ al-burūj fīmā bayna arbāʻ al-falak
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: kahhala
      at: 9/144
      for:
        - name
        - author
    - work: tdv
      at: bettani
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-tahqiq-aqdar-al-ittisalat
  name:
    ar: رسالة في تحقيق أقدار الاتصالات
    en: Risala fi Tahqiq Aqdar al-Ittisalat
    translit: Risālah fī taḥqīq aqdār al-ittiṣālāt
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/31
      for:
        - name
        - author
    - work: kahhala
      at: 9/144
      for:
        - name
        - author
    - work: tdv
      at: bettani
      for:
        - name
        - author
  review:
    status: model-labelled
