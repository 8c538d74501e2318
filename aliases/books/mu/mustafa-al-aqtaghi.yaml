- id: manafi-al-akhyar-ala-nataij-al-afkar
  name:
    ar: منافع الأخيار على نتائج الأفكار
    en: Manafi al-Akhyar ala Nata'ij al-Afkar
  genres:
    - grammar
  prominence: 1
  sources:
    - work: kahhala
      at: 12/265
      for:
        - name
        - author
  review:
    status: model-labelled
