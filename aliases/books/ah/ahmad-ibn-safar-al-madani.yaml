- id: fayd-al-jawad-bi-uluww-al-isnad
  name:
    ar: فيض الجواد بعلو الإسناد
    en: Fayd al-Jawad bi-Uluww al-Isnad
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: kahhala
      at: 2/106
      for:
        - name
        - author
    - work: hadiyya
      at: 1/179
      for:
        - name
        - author
  review:
    status: model-labelled
