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
