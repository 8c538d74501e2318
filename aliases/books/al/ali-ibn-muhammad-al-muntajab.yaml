- id: taillat-al-mushtaq-ila-sakini-al-iraq
  name:
    ar: تعلة المشتاق إلى ساكني العراق
    en: Ta'illat al-Mushtaq ila Sakini al-Iraq
  genres:
    - literature
  prominence: 1
  sources:
    - work: kahhala
      at: 7/183
      for:
        - name
        - author
  review:
    status: model-labelled
