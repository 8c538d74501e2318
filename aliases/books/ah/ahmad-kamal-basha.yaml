- id: bughyat-al-talibin-fi-ulum-wa-awaid-wa-akhlaq
  name:
    ar: بغية الطالبين في علوم وعوائد وأخلاق وديانة قدماء المصريين
    en: Bughyat al-Talibin fi Ulum wa-Awa'id wa-Akhlaq wa-Diyanat Qudama al-Misriyyin
    translit: Bughyat al-ṭālibīn fī ʻulūm wa-ʻawāʼid wa-akhlāq wa-diyānat qudamāʼ al-Miṣrīyīn
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 1/188
      for:
        - author
    - work: kahhala
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-thamin-fi-tarikh-qudama-al-misriyyin
  name:
    ar: العقد الثمين في تاريخ قدماء المصريين
    en: al-Iqd al-Thamin fi Tarikh Qudama al-Misriyyin
    translit: al-ʻIqd al-thamīn fī tārīkh qudamāʼ al-Miṣrīyīn
  genres:
    - history
  prominence: 1
  sources:
    - work: idah
      at: 2/105
      for:
        - name
        - author
    - work: kahhala
      at: 2/53
      for:
        - name
        - author
  review:
    status: model-labelled
