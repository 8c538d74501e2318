- id: al-irshad-ila-isabat-al-sawab
  name:
    ar: الإرشاد إلى إصابة الصواب
    en: al-Irshad ila Isabat al-Sawab
    translit: al-Irshād ilá iṣābat al-ṣawāb
  genres:
    - fiqh-topics
  prominence: 1
  sources:
    - work: kashf
      at: 1/68
      for:
        - name
        - author
    - work: hadiyya
      at: 1/450
      for:
        - name
        - author
    - work: kahhala
      at: 6/135
      for:
        - name
        - author
  review:
    status: model-labelled

- id: tafqih-al-talibin
  name:
    ar: تفقيه الطالبين
    en: Tafqih al-Talibin
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/110
      for:
        - name
        - author
    - work: hadiyya
      at: 1/450
      for:
        - name
        - author
  review:
    status: model-labelled
