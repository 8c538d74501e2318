- id: kashf-al-mushkilat-wa-idah-al-mudilat-li-kamal-al-din-ibn-yunus
  name:
    ar: كشف المشكلات وإيضاح المعضلات لكمال الدين ابن يونس
    en: Kashf al-Mushkilat wa-Idah al-Mu'dilat li-Kamal al-Din Ibn Yunus
    translit: Kashf al-mushkilāt wa-īḍāḥ al-muʻḍilāt li-Kamāl al-Dīn Ibn Yūnus
  genres:
    - tafsir
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/479
      for:
        - name
        - author
    - work: idah
      at: 2/367
      for:
        - name
        - author
    - work: kahhala
      at: 13/51
      for:
        - name
        - author
    - work: tdv
      at: ibn-yunus-kemaleddin
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-al-burhan-ala-al-muqaddima-allati-ahmalaha
  name:
    ar: رسالة في البرهان على المقدمة التي أهملها أرشميدس في كتابه في تسبيع الدائرة
    en: Risala fi al-Burhan ala al-Muqaddima Allati Ahmalaha Arshimidis fi Kitabihi fi Tasbi al-Da'ira
    translit: Risālah fī al-burhān ʻalá al-muqaddimah allatī ahmalahā Arshimīdis fī kitābihi fī tasbīʻ al-dāʼirah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: ibn-yunus-kemaleddin
      for:
        - name
        - author
    - work: fihrist
      at: work_3689
      for:
        - name
        - author
  review:
    status: model-labelled
