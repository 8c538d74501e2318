- id: qutb-al-adab
  name:
    ar: قطب الأدب
    en: Qutb al-Adab
    translit: Quṭb al-adab
  genres:
    - literature
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
    - work: idah
      at: 2/234
      for:
        - name
        - author
    - work: kahhala
      at: 1/97
      for:
        - name
        - author
  review:
    status: model-labelled

- id: siraj-al-huda-abu-al-yusr-al-riyadi
  name:
    ar: سراج الهدى لأبي اليسر الرياضي
    en: Siraj al-Huda li-Abi al-Yusr al-Riyadi
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 1/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
    - work: idah
      at: 2/9
      for:
        - name
        - author
  review:
    status: model-labelled

- id: laqt-al-marjan-abu-al-yusr-al-riyadi
  name:
    ar: لقط المرجان لأبي اليسر الرياضي
    en: Laqt al-Marjan li-Abi al-Yusr al-Riyadi
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 1/5
      for:
        - name
        - author
    - work: hadiyya
      at: 1/4
      for:
        - name
        - author
  review:
    status: model-labelled
