- id: al-shumus-al-bawazigh-fi-sharh-al-nawabigh
  name:
    ar: الشموس البوازغ في شرح النوابغ
    en: al-Shumus al-Bawazigh fi Sharh al-Nawabigh
  genres:
    - literature
  prominence: 1
  relations:
    commentary-on:
      - al-kalim-al-nawabigh
  sources:
    - work: kahhala
      at: 5/219
      for:
        - name
        - author
    - work: hadiyya
      at: 1/567
      for:
        - author
    - work: idah
      at: 2/57
      for:
        - name
        - author
  review:
    status: model-labelled
