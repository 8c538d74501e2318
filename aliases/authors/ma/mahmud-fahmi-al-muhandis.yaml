id: mahmud-fahmi-al-muhandis
name:
  ar: محمود فهمي المهندس
  en: Mahmud Fahmi al-Muhandis
  translit: Maḥmūd Fahmī al-Muhandis
born: 1255
died: 1311
prominence: 2
fields:
  - historian
regions:
  - egypt
sources:
  - work: kahhala
    at: 12/189
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/422
    for:
      - name
      - died
review:
  status: model-labelled
