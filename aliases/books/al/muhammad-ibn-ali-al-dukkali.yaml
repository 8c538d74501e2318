- id: al-hisba-fi-al-islam-li-muhammad-ibn-ali-al-dukkali
  name:
    ar: الحسبة في الإسلام لمحمد بن علي الدكالي
    en: al-Hisba fi al-Islam li-Muhammad ibn Ali al-Dukkali
    translit: al-Ḥisbah fī al-Islām li-Muḥammad ibn ʻAlī al-Dukkālī
  genres:
    - governance
  prominence: 2
  sources:
    - work: kahhala
      at: 11/9
      for:
        - name
        - author
    - work: tdv
      at: dukkali-ebu-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durra-al-yatima-fi-akhbar-shala-al-haditha-wa-al-qadima
  name:
    ar: الدرة اليتيمة في أخبار شالة الحديثة والقديمة
    en: al-Durra al-Yatima fi Akhbar Shala al-Haditha wa-l-Qadima
    translit: al-Durrah al-yatīmah fī akhbār Shālah al-ḥadīthah wa-al-qadīmah
  genres:
    - history
  prominence: 2
  sources:
    - work: kahhala
      at: 11/9
      for:
        - name
        - author
    - work: tdv
      at: dukkali-ebu-abdullah
      for:
        - name
        - author
  review:
    status: model-labelled
