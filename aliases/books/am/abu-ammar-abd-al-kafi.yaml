- id: al-mujaz-fi-tahsil-al-sual-wa-talkhis
  name:
    ar: الموجز في تحصيل السؤال وتلخيص المقال في الرد على أهل الخلاف
    en: al-Mujaz fi Tahsil al-Su'al wa-Talkhis al-Maqal fi al-Radd ala Ahl al-Khilaf
    translit: al-Mūjaz fī taḥṣīl al-suʼāl wa-talkhīṣ al-maqāl fī al-radd ʻalá ahl al-khilāf
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: tenavuti
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sharh-al-jahalat-li-abi-ammar-abd-al-kafi
  name:
    ar: شرح الجهالات لأبي عمار عبد الكافي
    en: Sharh al-Jahalat li-Abi Ammar Abd al-Kafi
    translit: Sharḥ al-Jahālāt li-Abī ʻAmmār ʻAbd al-Kāfī
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: tenavuti
      for:
        - name
        - author
  review:
    status: model-labelled
