- id: al-durr-al-thamin-fi-mahasin-al-tadmin
  name:
    ar: الدر الثمين في محاسن التضمين
    en: al-Durr al-Thamin fi Mahasin al-Tadmin
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: kahhala
      at: 6/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/484
      for:
        - name
        - author
    - work: idah
      at: 1/445
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fawaih-al-jinaniyya-fi-al-madaih-al-ridwaniyya
  name:
    ar: الفوائح الجنانية في المدائح الرضوانية
    en: al-Fawa'ih al-Jinaniyya fi al-Mada'ih al-Ridwaniyya
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 6/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/484
      for:
        - author
    - work: idah
      at: 2/203
      for:
        - name
        - author
  review:
    status: model-labelled

- id: bidaat-al-arib-fi-shir-al-gharib
  name:
    ar: بضاعة الأريب في شعر الغريب
    en: Bida'at al-Arib fi Shi'r al-Gharib
  genres:
    - poetry
  prominence: 1
  sources:
    - work: kahhala
      at: 6/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/484
      for:
        - name
        - author
    - work: idah
      at: 1/185
      for:
        - name
        - author
  review:
    status: model-labelled

- id: nuzhat-al-albab-al-jamia-li-funun-al-adab
  name:
    ar: نزهة الألباب الجامعة لفنون الآداب
    en: Nuzhat al-Albab al-Jami'a li-Funun al-Adab
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 6/79
      for:
        - name
        - author
    - work: hadiyya
      at: 1/484
      for:
        - author
    - work: idah
      at: 2/637
      for:
        - name
        - author
  review:
    status: model-labelled
