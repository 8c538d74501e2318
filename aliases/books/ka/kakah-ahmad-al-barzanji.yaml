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

- id: raghbat-al-talibin
  name:
    ar: رغبة الطالبين في فضيلة العلم والعلماء العاملين
    en: Raghbat al-Talibin fi Fadilat al-Ilm wa-l-Ulama al-Amilin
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
      at: 1/575
      for:
        - name
        - author
  review:
    status: model-labelled

- id: fath-al-rauf-fi-maani-al-huruf
  name:
    ar: فتح الرؤوف في معاني الحروف
    en: Fath al-Ra'uf fi Ma'ani al-Huruf
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/192
      for:
        - author
    - work: idah
      at: 2/162
      for:
        - author
  review:
    status: model-labelled
