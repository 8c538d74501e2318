- id: al-rawd-al-muhadhdhab
  name:
    ar: الروض المهذب في تحرير ما لخصته من فروع المذهب
    en: al-Rawd al-Muhadhdhab fi Tahrir ma Lakhkhastuhu min Furu al-Madhhab
    translit: al-Rawḍ al-muhadhdhab fī taḥrīr mā lakhkhaṣtuhu min furūʻ al-madhhab
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: idah
      at: 1/590
      for:
        - name
        - author
    - work: kahhala
      at: 5/298
      for:
        - name
        - author
  review:
    status: model-labelled

- id: jadawil-mahlul-al-matali-al-falakiyya
  name:
    ar: جداول محلول المطالع الفلكية
    en: Jadawil Mahlul al-Matali al-Falakiyya
    translit: Jadāwil maḥlūl al-maṭāliʻ al-falakīyah
  genres:
    - exact-sciences
  prominence: 2
  sources:
    - work: tdv
      at: feyyumi-abdulkadir-b-muhammed
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faraid-al-balagha
  name:
    ar: فرائد البلاغة
    en: Fara'id al-Balagha
  genres:
    - rhetoric
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/600
      for:
        - name
        - author
    - work: idah
      at: 2/181
      for:
        - name
        - author
  review:
    status: model-labelled
