id: hamka
name:
  ar: حمكا
  en: Hamka
  translit: Ḥamkā
born: 1326
died: 1401
prominence: 3
tradition: sunni
fields:
  - exegete
  - litterateur
regions:
  - southeast-asia
aliases:
  full:
    - عبد الملك بن عبد الكريم أمر الله
  regional:
    - Buya Hamka
    - Abdul Malik Karim Amrullah
review:
  status: model-labelled
