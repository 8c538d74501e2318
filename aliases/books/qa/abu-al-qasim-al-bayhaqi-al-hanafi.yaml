- id: al-mujarrad-li-abi-al-qasim-al-bayhaqi-al-hanafi
  name:
    ar: المجرد لأبي القاسم البيهقي الحنفي
    en: al-Mujarrad li-Abi al-Qasim al-Bayhaqi al-Hanafi
    translit: al-Mujarrad li-Abī al-Qāsim al-Bayhaqī al-Ḥanafī
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1593
      for:
        - name
        - author
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: kahhala
      at: 2/264
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kifayat-al-fuqaha
  name:
    ar: كفاية الفقهاء
    en: Kifayat al-Fuqaha
    translit: Kifāyat al-fuqahāʼ
  genres:
    - hanafi-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 2/1498
      for:
        - name
        - author
    - work: hadiyya
      at: 1/209
      for:
        - name
        - author
    - work: kahhala
      at: 2/264
      for:
        - name
        - author
  review:
    status: model-labelled
