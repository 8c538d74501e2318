- id: tafsir-al-muwatta-li-yahya-ibn-ibrahim-ibn-muzayn
  name:
    ar: تفسير الموطأ ليحيى بن إبراهيم بن مزين
    en: Tafsir al-Muwatta li-Yahya ibn Ibrahim ibn Muzayn
    translit: Tafsīr al-Muwaṭṭaʼ li-Yaḥyá ibn Ibrāhīm ibn Muzayn
  genres:
    - hadith-commentary
  prominence: 1
  relations:
    commentary-on:
      - al-muwatta
  sources:
    - work: hadiyya
      at: 2/516
      for:
        - name
        - author
    - work: kahhala
      at: 13/182
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-mustaqsiya-fi-ilal-al-muwatta
  name:
    ar: المستقصية في علل الموطأ
    en: al-Mustaqsiya fi Ilal al-Muwatta
    translit: al-Mustaqṣiyah fī ʻilal al-Muwaṭṭaʼ
  genres:
    - hadith-defects
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/516
      for:
        - author
    - work: tdv
      at: yahya-b-ibrahim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tasmiyat-al-rijal-al-madhkurin-fi-al-muwatta
  name:
    ar: تسمية الرجال المذكورين في الموطأ
    en: Tasmiyat al-Rijal al-Madhkurin fi al-Muwatta
  genres:
    - biography
  prominence: 1
  sources:
    - work: kahhala
      at: 13/182
      for:
        - name
        - author
    - work: hadiyya
      at: 2/516
      for:
        - name
        - author
  review:
    status: model-labelled
