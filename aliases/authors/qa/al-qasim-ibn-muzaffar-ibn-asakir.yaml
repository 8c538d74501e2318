id: al-qasim-ibn-muzaffar-ibn-asakir
name:
  ar: القاسم بن مظفر ابن عساكر
  en: al-Qasim ibn Muzaffar Ibn Asakir
born: 629
died: 723
prominence: 1
fields:
  - traditionist
  - physician
regions:
  - syria
aliases:
  full:
    - القاسم بن مظفر بن محمود بن عساكر
  laqab:
    - بهاء الدين
sources:
  - work: kahhala
    at: 8/125
    for:
      - name
      - born
      - died
review:
  status: model-labelled
