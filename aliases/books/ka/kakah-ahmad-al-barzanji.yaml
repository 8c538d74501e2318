- id: fath-al-jawad-fi-bayan-fadail-al-jihad
  name:
    ar: فتح الجواد في بيان فضائل الجهاد
    en: Fath al-Jawad fi Bayan Fada'il al-Jihad
    translit: Fatḥ al-Jawād fī bayān faḍāʼil al-jihād
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/192
      for:
        - name
        - author
    - work: idah
      at: 2/161
      for:
        - name
        - author
    - work: kahhala
      at: 2/158
      for:
        - name
        - author
  review:
    status: model-labelled
