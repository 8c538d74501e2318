id: abu-hatim-al-isfizari
name:
  ar: أبو حاتم الإسفزاري
  en: Abu Hatim al-Isfizari
  translit: Abū Ḥātim al-Isfizārī
died: before 515
prominence: 2
fields:
  - mathematician
  - astronomer
regions:
  - khurasan
aliases:
  full:
    - المظفر بن إسماعيل
ids:
  tdv: isfizari-ebu-hatim
sources:
  - work: kahhala
    at: 12/298
    for:
      - name
    says:
      died: alive before 515
  - work: tdv
    at: isfizari-ebu-hatim
    for:
      - name
review:
  status: model-labelled
