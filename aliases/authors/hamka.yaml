id: hamka
name:
  ar: حمكا
  en: Hamka
died: 1401
prominence: 3
aliases:
  full:
    - عبد الملك بن عبد الكريم أمر الله
  regional:
    - Buya Hamka
    - Abdul Malik Karim Amrullah
review:
  status: model-labelled
