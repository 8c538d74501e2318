- id: al-diya-al-lami-sharh-jam-al-jawami
  name:
    ar: الضياء اللامع شرح جمع الجوامع
    en: al-Diya al-Lami Sharh Jam al-Jawami
    translit: al-Ḍiyāʼ al-lāmiʻ sharḥ Jamʻ al-jawāmiʻ
  genres:
    - usul-al-fiqh
  prominence: 2
  relations:
    commentary-on:
      - jam-al-jawami-al-subki
  sources:
    - work: tdv
      at: hululu
      for:
        - name
        - author
  review:
    status: model-labelled
