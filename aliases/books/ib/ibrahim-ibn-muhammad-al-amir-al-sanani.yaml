- id: mafatih-al-ridwan
  name:
    ar: مفاتيح الرضوان في تفسير القرآن بالقرآن
    en: Mafatih al-Ridwan fi Tafsir al-Qur'an bi-l-Qur'an
    translit: Mafātīḥ al-riḍwān fī tafsīr al-Qurʼān bi-al-Qurʼān
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/40
      for:
        - name
        - author
    - work: idah
      at: 2/520
      for:
        - name
        - author
    - work: kahhala
      at: 1/86
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-fulk-al-mashhun
  name:
    ar: الفلك المشحون في شرح أسماء من يقول للشيء كن فيكون
    en: al-Fulk al-Mashhun fi Sharh Asma Man Yaqul li-l-Shay Kun fa-Yakun
  genres:
    - creed
  prominence: 1
  sources:
    - work: kahhala
      at: 1/86
      for:
        - name
        - author
    - work: hadiyya
      at: 1/40
      for:
        - name
        - author
  review:
    status: model-labelled
