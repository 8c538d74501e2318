id: yahya-bak-al-tashlijawi
name:
  ar: يحيى بك الطاشليجوي
  en: Yahya Bak al-Tashlijawi
  translit: Yaḥyá Bak al-Ṭāshlījawī
died: about 990
prominence: 2
fields:
  - poet
aliases:
  regional:
    - Taşlıcalı Yahyâ
ids:
  tdv: taslicali-yahya
sources:
  - work: tdv
    at: taslicali-yahya
    for:
      - name
  - work: fihrist
    at: person_43343529
    for:
      - name
review:
  status: model-labelled
