- id: al-fath-al-wahbi-fi-sharh-tarikh-abi-nasr-al-utbi
  name:
    ar: الفتح الوهبي في شرح تاريخ أبي نصر العتبي
    en: al-Fath al-Wahbi fi Sharh Tarikh Abi Nasr al-Utbi
    translit: al-Fatḥ al-wahbī fī sharḥ Tārīkh Abī Naṣr al-ʻUtbī
  genres:
    - history
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: idah
      at: 2/176
      for:
        - name
        - author
    - work: kahhala
      at: 2/15
      for:
        - name
        - author
  review:
    status: model-labelled

- id: idaat-al-darari
  name:
    ar: إضاءة الدراري لشرح صحيح البخاري
    en: Ida'at al-Darari li-Sharh Sahih al-Bukhari
    translit: Iḍāʼat al-darārī li-sharḥ Ṣaḥīḥ al-Bukhārī
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - sahih-al-bukhari
  sources:
    - work: hadiyya
      at: 1/176
      for:
        - name
        - author
    - work: idah
      at: 1/94
      for:
        - name
        - author
    - work: kahhala
      at: 2/15
      for:
        - name
        - author
  review:
    status: model-labelled
