id: jafar-sharaf-al-din
name:
  ar: جعفر شرف الدين
  en: Ja'far Sharaf al-Din
prominence: 1
ids:
  shamela: 1337
review:
  status: model-labelled
