id: abu-rashad-al-akhsikathi
name:
  ar: أبو رشاد الأخسيكثي
  en: Abu Rashad al-Akhsikathi
  translit: Abū Rashād al-Akhsīkathī
died: 528
prominence: 1
fields:
  - litterateur
  - poet
aliases:
  full:
    - أحمد بن محمد بن القاسم
sources:
  - work: kahhala
    at: 2/144
    for:
      - name
      - died
  - work: hadiyya
    at: 1/83
    for:
      - name
      - died
review:
  status: model-labelled
