id: abu-al-fadl-ibn-sharaf
name:
  ar: أبو الفضل ابن شرف
  en: Abu al-Fadl Ibn Sharaf
born: 444
died: 534
prominence: 1
fields:
  - poet
  - litterateur
regions:
  - andalus
aliases:
  full:
    - جعفر بن محمد بن أبي سعيد بن شرف
  kunya:
    - أبو الفضل
  nisba:
    - الجذامي
    - القيرواني
sources:
  - work: kahhala
    at: 3/147
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/253
    for:
      - name
      - died
review:
  status: model-labelled
