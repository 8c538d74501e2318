- id: ihtirazat-al-muhadhdhab
  name:
    ar: احترازات المهذب
    en: Ihtirazat al-Muhadhdhab
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/163
      for:
        - name
        - author
    - work: hadiyya
      at: 1/456
      for:
        - author
  review:
    status: model-labelled

- id: al-tarif-fi-al-fiqh-abd-allah-ibn-yahya-al-sabi
  name:
    ar: التعريف في الفقه لعبد الله بن يحيى الصعبي
    en: al-Ta'rif fi al-Fiqh li-Abd Allah ibn Yahya al-Sa'bi
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/163
      for:
        - name
        - author
    - work: hadiyya
      at: 1/456
      for:
        - name
        - author
  review:
    status: model-labelled
