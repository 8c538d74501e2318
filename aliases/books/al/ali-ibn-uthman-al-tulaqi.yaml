- id: manhaj-al-haqiqa-fi-al-zuhd-wa-l-tazawwud
  name:
    ar: منهج الحقيقة في الزهد والتزود
    en: Manhaj al-Haqiqa fi al-Zuhd wa-l-Tazawwud
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/147
      for:
        - name
        - author
  review:
    status: model-labelled
