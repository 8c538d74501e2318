- id: al-qasida-al-raiyya-li-abi-muzahim-al-khaqani
  name:
    ar: القصيدة الرائية لأبي مزاحم الخاقاني
    en: al-Qasida al-Ra'iyya li-Abi Muzahim al-Khaqani
    translit: al-Qaṣīdah al-rāʼīyah li-Abī Muzāḥim al-Khāqānī
  genres:
    - recitation
  prominence: 2
  aliases:
    popular-name:
      - القصيدة الخاقانية
  sources:
    - work: tdv
      at: hakani-musa-b-ubeydullah
      for:
        - name
        - author
  review:
    status: model-labelled
