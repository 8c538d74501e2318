- id: al-sunna-wa-al-jamaa-li-abi-ishaq-al-saffar
  name:
    ar: السنة والجماعة لأبي إسحاق الصفار
    en: al-Sunna wa-l-Jama'a li-Abi Ishaq al-Saffar
    translit: al-Sunnah wa-al-jamāʻah li-Abī Isḥāq al-Ṣaffār
  genres:
    - creed
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/9
      for:
        - name
        - author
    - work: tdv
      at: saffar-ebu-ishak
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talkhis-al-adilla-li-qawaid-al-tawhid
  name:
    ar: تلخيص الأدلة لقواعد التوحيد
    en: Talkhis al-Adilla li-Qawa'id al-Tawhid
    translit: Talkhīṣ al-adillah li-qawāʻid al-tawḥīd
  genres:
    - creed
  prominence: 2
  sources:
    - work: tdv
      at: saffar-ebu-ishak
      for:
        - name
        - author
  review:
    status: model-labelled
