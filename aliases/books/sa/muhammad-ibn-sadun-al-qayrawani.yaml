- id: taassi-ahl-al-iman
  name:
    ar: تأسي أهل الإيمان بما طرأ على مدينة القيروان
    en: Ta'assi Ahl al-Iman bi-ma Tara'a ala Madinat al-Qayrawan
    translit: Taʼassī ahl al-īmān bi-mā ṭaraʼa ʻalá madīnat al-Qayrawān
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/334
      for:
        - author
      says:
        name: تأسي أهل الإيمان بما جرى على مدينة القيروان
    - work: hadiyya
      at: 2/77
      for:
        - name
        - author
    - work: kahhala
      at: 10/23
      for:
        - name
        - author
  review:
    status: model-labelled
