- id: islah-al-akhlaq-li-ali-ibn-nasr-al-katib
  name:
    ar: إصلاح الأخلاق لعلي بن نصر الكاتب
    en: Islah al-Akhlaq li-Ali ibn Nasr al-Katib
    translit: Iṣlāḥ al-akhlāq li-ʻAlī ibn Naṣr al-Kātib
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/682
      for:
        - name
        - author
    - work: kahhala
      at: 7/253
      for:
        - name
        - author
  review:
    status: model-labelled

- id: suhbat-al-sultan
  name:
    ar: صحبة السلطان
    en: Suhbat al-Sultan
    translit: Ṣuḥbat al-sulṭān
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/682
      for:
        - name
        - author
    - work: kahhala
      at: 7/253
      for:
        - name
        - author
  review:
    status: model-labelled
