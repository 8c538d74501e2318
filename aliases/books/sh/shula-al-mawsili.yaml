- id: al-shama-al-mudiyya-bi-nashr-al-qiraat-al-saba-al-mardiyya
  name:
    ar: الشمعة المضية بنشر القراءات السبعة المرضية
    en: al-Sham'a al-Mudiyya bi-Nashr al-Qira'at al-Sab'a al-Mardiyya
    translit: al-Shamʻah al-muḍīyah bi-nashr al-qirāʼāt al-sabʻah al-marḍīyah
  genres:
    - recitation
  prominence: 2
  sources:
    - work: kashf
      at: 2/1064
      for:
        - name
        - author
    - work: hadiyya
      at: 2/126
      for:
        - name
        - author
    - work: tdv
      at: muhammed-sule
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kanz-al-maani-fi-sharh-hirz-al-amani-li-shula-al-mawsili
  name:
    ar: كنز المعاني في شرح حرز الأماني لشعلة الموصلي
    en: Kanz al-Ma'ani fi Sharh Hirz al-Amani li-Shu'la al-Mawsili
    translit: Kanz al-maʻānī fī sharḥ Ḥirz al-amānī li-Shuʻlah al-Mawṣilī
  genres:
    - recitation
  prominence: 2
  relations:
    commentary-on:
      - al-shatibiyya
  sources:
    - work: hadiyya
      at: 2/126
      for:
        - author
    - work: tdv
      at: muhammed-sule
      for:
        - name
        - author
    - work: fihrist
      at: work_11453
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ghayat-al-ikhtisar
  name:
    ar: غاية الاختصار في مناقب الأربعة أئمة الأمصار
    en: Ghayat al-Ikhtisar fi Manaqib al-Arba'a A'immat al-Amsar
    translit: Ghāyat al-ikhtiṣār fī manāqib al-arbaʻah aʼimmat al-amṣār
  genres:
    - biography
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/126
      for:
        - name
        - author
    - work: tdv
      at: muhammed-sule
      for:
        - name
        - author
  review:
    status: model-labelled
