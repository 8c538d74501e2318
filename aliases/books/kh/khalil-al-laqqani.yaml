- id: ithaf-dhawi-al-irshad
  name:
    ar: إتحاف ذوي الإرشاد بتجريد ذوي الإسناد
    en: Ithaf Dhawi al-Irshad bi-Tajrid Dhawi al-Isnad
    translit: Itḥāf dhawī al-irshād bi-tajrīd dhawī al-isnād
  genres:
    - bibliography
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/354
      for:
        - author
    - work: idah
      at: 1/17
      for:
        - author
    - work: kahhala
      at: 4/110
      for:
        - name
        - author
  review:
    status: model-labelled
