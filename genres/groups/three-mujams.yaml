id: three-mujams
name:
  ar: المعاجم الثلاثة
  en: The Three Mu'jams
  translit: al-Ma'ajim al-Thalatha
prominence: 2
members:
  books:
    - al-mujam-al-kabir
    - al-mujam-al-awsat
    - al-mujam-al-saghir
aliases:
  known-as:
    - معاجم الطبراني
    - معاجم الطبراني الثلاثة
    - The three Mu'jams of al-Tabarani
note: The large, middle and small collections of al-Tabarani.
review:
  status: model-labelled
