- id: rawdat-al-ahbab
  name:
    ar: روضة الأحباب
    en: Rawdat al-Ahbab
  language: fa
  genres:
    - sira
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/664
      for:
        - name
        - author
  review:
    status: model-labelled
