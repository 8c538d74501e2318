- id: diwan-yahya-bak-al-tashlijawi
  name:
    ar: ديوان يحيى بك الطاشليجوي
    en: Diwan Yahya Bak al-Tashlijawi
    translit: Dīwān Yaḥyá Bak al-Ṭāshlījawī
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: tdv
      at: taslicali-yahya
      for:
        - name
        - author
  review:
    status: model-labelled

- id: ganjinah-i-raz
  name:
    ar: گنجينه راز
    en: Ganjinah-i Raz
    translit: Ganjīnah-i rāz
  language: ota
  genres:
    - poetry
  prominence: 2
  sources:
    - work: fihrist
      at: work_9585
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
