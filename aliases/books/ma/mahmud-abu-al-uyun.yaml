- id: safha-dhahabiyya-fi-ilgha-al-bigha
  name:
    ar: صفحة ذهبية في إلغاء البغاء
    en: Safha Dhahabiyya fi Ilgha al-Bigha
  genres:
    - general
  prominence: 1
  sources:
    - work: kahhala
      at: 12/188
      for:
        - name
        - author
  review:
    status: model-labelled
