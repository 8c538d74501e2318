- id: tahrim-al-ghiba-li-ibn-khamis-al-mawsili
  name:
    ar: تحريم الغيبة لابن خميس الموصلي
    en: Tahrim al-Ghiba li-Ibn Khamis al-Mawsili
    translit: Taḥrīm al-ghībah li-Ibn Khamīs al-Mawṣilī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/359
      for:
        - name
        - author
    - work: hadiyya
      at: 1/313
      for:
        - name
        - author
    - work: kahhala
      at: 4/66
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-marj-al-muwaddah-ala-madhhab-zayd-ibn-thabit
  name:
    ar: المرج الموضح على مذهب زيد بن ثابت
    en: al-Marj al-Muwaddah ala Madhhab Zayd ibn Thabit
  genres:
    - inheritance
  prominence: 1
  sources:
    - work: kahhala
      at: 4/66
      for:
        - name
        - author
    - work: hadiyya
      at: 1/313
      for:
        - name
        - author
    - work: kashf
      at: 2/1653
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-murid-fi-al-tawhid
  name:
    ar: منهج المريد في التوحيد
    en: Manhaj al-Murid fi al-Tawhid
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 4/66
      for:
        - name
        - author
    - work: kashf
      at: 2/1881
      for:
        - name
        - author
  review:
    status: model-labelled
