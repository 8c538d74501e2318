- id: maani-al-quran-wa-tafsiruhu-li-ali-ibn-isa-ibn-al-jarrah
  name:
    ar: معاني القرآن وتفسيره لعلي بن عيسى بن الجراح
    en: Ma'ani al-Qur'an wa-Tafsiruhu li-Ali ibn Isa ibn al-Jarrah
    translit: Maʻānī al-Qurʼān wa-tafsīruhu li-ʻAlī ibn ʻĪsá ibn al-Jarrāḥ
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/678
      for:
        - name
        - author
    - work: kahhala
      at: 7/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kuttab-wa-siyasat-al-mamlaka-wa-sirat-al-khulafa
  name:
    ar: الكتاب وسياسة المملكة وسيرة الخلفاء
    en: al-Kuttab wa-Siyasat al-Mamlaka wa-Sirat al-Khulafa
    translit: al-Kuttāb wa-siyāsat al-mamlakah wa-sīrat al-khulafāʼ
  genres:
    - governance
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/678
      for:
        - name
        - author
    - work: kahhala
      at: 7/161
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jami-al-dua-ali-ibn-isa-ibn-al-jarrah
  name:
    ar: جامع الدعاء لعلي بن عيسى بن الجراح
    en: Jami al-Du'a li-Ali ibn Isa ibn al-Jarrah
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 7/161
      for:
        - name
        - author
    - work: hadiyya
      at: 1/678
      for:
        - name
        - author
  review:
    status: model-labelled
