- id: bulugh-al-amal
  name:
    ar: بلوغ الأمل في شرح المسائل الفاضلة مع قلتها على كثير العمل
    en: Bulugh al-Amal fi Sharh al-Masa'il al-Fadila ma'a Qillatiha ala Kathir al-Amal
    translit: Bulūgh al-amal fī sharḥ al-masāʼil al-fāḍilah maʻa qillatihā ʻalá kathīr al-ʻamal
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/486
      for:
        - name
        - author
    - work: idah
      at: 1/195
      for:
        - name
        - author
    - work: kahhala
      at: 6/61
      for:
        - name
        - author
  review:
    status: model-labelled
