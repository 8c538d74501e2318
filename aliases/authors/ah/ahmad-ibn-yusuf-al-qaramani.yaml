id: ahmad-ibn-yusuf-al-qaramani
name:
  ar: أحمد بن يوسف القرماني
  en: Ahmad ibn Yusuf al-Qaramani
born: 939
died: 1019
prominence: 2
regions:
  - syria
ids:
  viaf: "65472499"
sources:
  - work: kahhala
    at: 2/208
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/159
    for:
      - name
      - born
      - died
review:
  status: model-labelled
