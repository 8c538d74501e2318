- id: al-muhadhdhab-al-bari
  name:
    ar: المهذب البارع
    en: al-Muhadhdhab al-Bari
  genres:
    - jafari-fiqh
  prominence: 2
  relations:
    commentary-on:
      - al-mukhtasar-al-nafi
  sources:
    - work: hadiyya
      at: 1/126
      for:
        - name
        - author
  review:
    status: model-labelled

- id: uddat-al-dai
  name:
    ar: عدة الداعي
    en: Uddat al-Da'i
  genres:
    - piety
  prominence: 2
  sources:
    - work: idah
      at: 2/95
      for:
        - name
        - author
  review:
    status: model-labelled
