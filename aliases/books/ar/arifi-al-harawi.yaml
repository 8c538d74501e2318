- id: halnamah-li-arifi-al-harawi
  name:
    ar: حالنامه لعارفي الهروي
    en: Halnamah li-Arifi al-Harawi
    translit: Ḥālnāmah li-ʻĀrifī al-Harawī
  language: fa
  genres:
    - poetry
  prominence: 2
  aliases:
    popular-name:
      - گوي وچوگان
  sources:
    - work: fihrist
      at: work_1357
      for:
        - name
        - author
        - language
  review:
    status: model-labelled
