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
