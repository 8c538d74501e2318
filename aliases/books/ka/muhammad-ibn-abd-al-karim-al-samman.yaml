- id: al-nafahat-al-ilahiyya-fi-kayfiyyat-suluk-al-tariqa-al-muhammadiyya
  name:
    ar: النفحات الإلهية في كيفية سلوك الطريقة المحمدية
    en: al-Nafahat al-Ilahiyya fi Kayfiyyat Suluk al-Tariqa al-Muhammadiyya
    translit: al-Nafaḥāt al-ilāhīyah fī kayfīyat sulūk al-ṭarīqah al-Muḥammadīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/341
      for:
        - name
        - author
    - work: idah
      at: 2/664
      for:
        - name
        - author
    - work: kahhala
      at: 10/188
      for:
        - name
        - author
    - work: tdv
      at: semman-muhammed-b-abdulkerim
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wasila-fi-al-daawat-wa-al-adhkar
  name:
    ar: الوسيلة في الدعوات والأذكار
    en: al-Wasila fi al-Da'awat wa-l-Adhkar
    translit: al-Wasīlah fī al-daʻawāt wa-al-adhkār
  genres:
    - piety
  prominence: 2
  sources:
    - work: hadiyya
      at: 2/341
      for:
        - name
        - author
    - work: kahhala
      at: 10/188
      for:
        - name
        - author
    - work: tdv
      at: semman-muhammed-b-abdulkerim
      for:
        - name
        - author
  review:
    status: model-labelled
