id: taabbata-sharran
name:
  ar: تأبط شرا
  en: Ta'abbata Sharran
  translit: Taʼabbaṭa Sharran
died: about 80 BH
prominence: 3
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - ثابت بن جابر
  nisba:
    - الفهمي
ids:
  tdv: teebbeta-serran
sources:
  - work: kahhala
    at: 3/99
    for:
      - name
      - died
  - work: tdv
    at: teebbeta-serran
    for:
      - name
review:
  status: model-labelled
