id: taabbata-sharran
name:
  ar: تأبط شرا
  en: Ta'abbata Sharran
  translit: Taʼabbaṭa Sharran
died: about 80 BH
prominence: 3
regions:
  - hijaz
aliases:
  full:
    - ثابت بن جابر
  nisba:
    - الفهمي
review:
  status: model-labelled
