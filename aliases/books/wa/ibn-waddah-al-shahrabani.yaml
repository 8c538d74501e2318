- id: al-dalil-al-wadih
  name:
    ar: الدليل الواضح في اقتفاء نهج السلف الصالح
    en: al-Dalil al-Wadih fi Iqtifa Nahj al-Salaf al-Salih
    translit: al-Dalīl al-wāḍiḥ fī iqtifāʼ nahj al-salaf al-ṣāliḥ
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/712
      for:
        - name
        - author
    - work: kahhala
      at: 7/231
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-radd-ala-ahl-al-ilhad-li-ibn-waddah-al-shahrabani
  name:
    ar: الرد على أهل الإلحاد لابن وضاح الشهراباني
    en: al-Radd ala Ahl al-Ilhad li-Ibn Waddah al-Shahrabani
    translit: al-Radd ʻalá ahl al-ilḥād li-Ibn Waḍḍāḥ al-Shahrābānī
  genres:
    - creed
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/712
      for:
        - author
    - work: kahhala
      at: 7/231
      for:
        - name
        - author
  review:
    status: model-labelled
