- id: tahdhib-diwan-al-adab
  name:
    ar: تهذيب ديوان الأدب
    en: Tahdhib Diwan al-Adab
  genres:
    - dictionaries
  prominence: 1
  relations:
    abridgement-of:
      - diwan-al-adab
  sources:
    - work: kahhala
      at: 3/296
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tahdhib-islah-al-mantiq-al-hasan-ibn-al-muzaffar-al-naysaburi
  name:
    ar: تهذيب إصلاح المنطق للحسن بن المظفر النيسابوري
    en: Tahdhib Islah al-Mantiq li-l-Hasan ibn al-Muzaffar al-Naysaburi
  genres:
    - philology
  prominence: 1
  relations:
    abridgement-of:
      - islah-al-mantiq
  sources:
    - work: kahhala
      at: 3/296
      for:
        - name
        - author
    - work: hadiyya
      at: 1/275
      for:
        - name
        - author
  review:
    status: model-labelled
