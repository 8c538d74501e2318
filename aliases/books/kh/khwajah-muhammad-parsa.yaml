- id: fasl-al-khitab
  name:
    ar: فصل الخطاب لوصل الأحباب
    en: Fasl al-Khitab li-Wasl al-Ahbab
    translit: Faṣl al-khiṭāb li-waṣl al-aḥbāb
  language: fa
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/183
      for:
        - name
        - author
    - work: idah
      at: 2/191
      for:
        - name
        - author
    - work: kahhala
      at: 11/300
      for:
        - name
        - author
    - work: fihrist
      at: work_8662
      for:
        - name
        - author
        - language
  review:
    status: model-labelled

- id: al-fusul-al-sitta-li-khwajah-muhammad-parsa
  name:
    ar: الفصول الستة لخواجه محمد پارسا
    en: al-Fusul al-Sitta li-Khwajah Muhammad Parsa
    translit: al-Fuṣūl al-sittah li-Khwājah Muḥammad Pārsā
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1270
      for:
        - name
        - author
    - work: hadiyya
      at: 2/183
      for:
        - name
        - author
    - work: kahhala
      at: 11/300
      for:
        - name
        - author
  review:
    status: model-labelled
